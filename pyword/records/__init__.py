"""What is kept of play: the Hall of Fame, the history, and dailies in progress."""
