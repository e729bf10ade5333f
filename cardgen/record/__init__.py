"""What was printed: the data that every PDF carries, and the project's database of it."""
