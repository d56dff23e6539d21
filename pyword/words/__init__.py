"""Word lists: reading them as people find them, cleaning them, and the bundled ones."""
