"""The cases of scripts/benchmark.py, by subject. Each has COMPARISONS and `prepare`."""
