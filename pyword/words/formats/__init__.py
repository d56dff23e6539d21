"""One module for each kind of word file. docs/word-lists.md says what groups each one gives.

Each has `parse(source)`, which returns None for a file of another kind. A format only parses:
which of its groups hold the words is for the chooser to say.
"""
