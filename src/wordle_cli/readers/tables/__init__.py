"""Reads every kind of table by one rule, for word lists, names, scores and messages.

`sheets` and `workbooks` turn a file into rows of cells. `headers` finds the row that names the
columns, and `questions` asks the user when there is none.
"""
