"""The subcommands, grouped by subject. Each one does its work, and returns a view to show."""
