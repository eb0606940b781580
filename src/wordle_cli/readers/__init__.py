"""The files that people bring, turned into values: scripts and word lists."""
