"""The line-by-line games, and the texts that every front end shows."""
