"""This room reads word lists as people find them, cleans them, and loads the bundled ones."""
