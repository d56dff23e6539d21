"""The helper screen, with the round that is copied into it and its hint card."""
