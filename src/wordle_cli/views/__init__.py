"""Reports to text.

`facts` turns a report into blocks, which `plain` prints. `story` adds what people want around
them, and `rich` draws that. `json` spells out its own objects.
"""
