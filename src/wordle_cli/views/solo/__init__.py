"""The views of the games that one player plays alone."""
