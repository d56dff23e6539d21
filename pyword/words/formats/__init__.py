"""Each module here parses one kind of word file into the groups that docs/word-lists.md names.

A format only parses: the chooser says which of its groups hold the words.
"""
