"""Playing a board: on screen, or by prompts."""
