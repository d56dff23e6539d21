"""One module for each kind of word file. docs/word-lists.md says what groups each one gives.

A format only parses: the chooser says which of its groups hold the words.
"""
