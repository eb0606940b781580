"""Scripts. A verb is a subcommand, run on a session that is open already."""
