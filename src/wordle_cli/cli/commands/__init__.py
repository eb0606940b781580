"""The subcommands, by subject. Each calls the domain, and returns the view of its report."""
