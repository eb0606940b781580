"""Parsing and running scripts. Each verb calls its subcommand, on a session that is loaded once."""
