"""The solver, which suggests guesses and reviews finished games. Like the domain, it does no I/O.

Start reading at `solver` (advice) or `review` (grades). Both describe a game as a `position` and
ask the `planner` for its best guesses. The planner takes promising guesses from the `ranking`, and
finds what each one costs with a `search`, within its `limits`. `word_sets` makes all this fast.
"""
