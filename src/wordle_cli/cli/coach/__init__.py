"""The commands that use the solver."""
