"""Read and write the file of the Hall of Fame."""
