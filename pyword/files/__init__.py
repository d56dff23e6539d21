"""Users' files: where they are, how their bytes are read, and how they are safely written."""
