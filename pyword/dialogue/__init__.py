"""The line-by-line front end: the menu game, the single game, and hints turn by turn."""
