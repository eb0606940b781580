"""The views of the solver's advice and reviews."""
