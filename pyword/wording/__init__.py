"""What the front ends say, and how the clues that people write are read. No I/O."""
