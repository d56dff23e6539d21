"""The game screen, with its state, its table, its hints and its result card."""
