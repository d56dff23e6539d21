"""The best next guess. NumPy loads only with `patterns` and `search`, when a search is needed."""
