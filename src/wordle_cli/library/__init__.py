"""The Python library. The commands are built on it too."""
