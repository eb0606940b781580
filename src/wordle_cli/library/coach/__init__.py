"""The library's functions that use the solver: advice and reviews."""
