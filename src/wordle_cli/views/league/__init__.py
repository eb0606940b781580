"""The views of a league: its players, words and rounds."""
