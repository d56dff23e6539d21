"""This room finds the best next guess. NumPy loads only when a search is needed."""
