"""Reading the Wordle shares in a group chat."""
