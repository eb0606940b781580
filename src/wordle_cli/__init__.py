"""Wordle for the terminal. These modules are internal: programs use `wordle run - --json`."""

__version__ = "1.1.0"
