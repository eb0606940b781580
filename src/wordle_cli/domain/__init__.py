"""The rules that every game shares. league/ and solo/ have each game's own."""
