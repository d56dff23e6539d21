"""The home screen, with its menus and what it reads of the records."""
