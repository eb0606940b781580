"""The game. It has no I/O, clock or randomness: dates, seeds and words arrive as arguments."""
