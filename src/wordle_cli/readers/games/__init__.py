"""The shapes of a file of games: typed lines and tables, and the dates in them."""
