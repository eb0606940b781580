"""The `wordle` command, which is built on Click."""
