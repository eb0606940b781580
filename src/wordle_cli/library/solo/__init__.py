"""One person's own games: the `SoloPlayer` class, and a game that stays open."""
