"""The commands for playing alone."""
