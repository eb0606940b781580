"""The rules of Wordle, with no input, output, clock or randomness.

The modules here are shared by every kind of game. league/ has the multi-player game, and solo/ has
the daily puzzle and practice.
"""
