"""Input and output: the standard streams, users' files and the clipboard."""
