"""Reads every kind of table by one rule, for word lists, names, scores, messages and games.

`sheets`, `json_arrays` and `workbooks` turn a file into rows of cells, and `sheet_choice` picks a
workbook's sheets. `headers` finds the row that names the columns, and `questions` asks the user
when there is none.
"""
