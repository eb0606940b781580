"""The files that wordle keeps: what they say, and how they are shared safely."""
