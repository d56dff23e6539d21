"""What is kept of play: the Hall of Fame, the history, dailies and preferences."""
