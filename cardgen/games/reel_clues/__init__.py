"""Reel Clues: a film quiz in which teams earn chips and collect a movie."""
