"""The commands. Each opens the session, makes one domain call, closes it and shows the report."""
