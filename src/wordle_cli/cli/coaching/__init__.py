"""`solve` and `analyze`: giving the solver its words and clues."""
