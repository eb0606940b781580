"""The multi-player game: a host, a dictionary, players and rounds."""
