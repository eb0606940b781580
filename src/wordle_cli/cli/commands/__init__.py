"""The subcommands. All load at start-up, so each imports its slower machinery when it runs."""
