"""A row of tabs takes clicks and never the focus, so that every key goes to its screen."""

from textual.widgets import Tabs


class TabRow(Tabs, can_focus=False):
    """With the class -low it has one line, and no underline."""
