"""The commands that belong to no one product, or that serve both the league and solo play."""
