"""The files that people bring, turned into values: scripts, word lists and chats."""
