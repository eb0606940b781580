"""The coach: best guesses and reviews. As pure as the domain, and loaded only when it is used.

`solver` and `review` are the ways in. They ask the `planner`, which picks guesses by `ranking` and
weighs them by `search` or `estimate`. `traits` and `word_index` make all that quick.
"""
