"""This room finds users' files, decodes their bytes, and writes them safely."""
