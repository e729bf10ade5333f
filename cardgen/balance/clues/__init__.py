"""Reel Clues' simulated teams, and what is asked of their games."""
