"""The solver, which suggests guesses and reviews finished games. Like the domain, it does no I/O.

Start reading at `solver` (advice) or `review`. Both describe a game as a `position` and
ask the `planner` for its best guesses. The planner uses the `search` to rank the guesses, and to
find what each promising one costs. `word_sets` makes all this fast.
A review allows for what the player was `told`, works out `grades`, and asks `weak_guess` for its
`reasons`. `habits` sums up many reviews.
"""
