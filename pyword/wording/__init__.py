"""This room words what the front ends say, and reads the clues that people write.

It does no I/O.
"""
