"""Reading a list of words, in any of the shapes that people save one in."""
