"""The games that one player plays alone: the daily, practice, and the Times' Wordle."""
