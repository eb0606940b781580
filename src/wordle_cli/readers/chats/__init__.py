"""Reads the Wordle results in group chats and score sheets.

`files` opens a file, and `reader` finds the `ChatApp` that recognises it. The app yields the
messages, `shares` finds the shares in them, and `reader` decides which of those count.
`players` decides who is who.
"""
