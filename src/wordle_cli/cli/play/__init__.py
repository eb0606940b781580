"""Playing a game to its end: on screen, by prompts or by lines."""
