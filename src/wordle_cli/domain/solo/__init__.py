"""The games that one player plays alone: the daily, and practice."""
