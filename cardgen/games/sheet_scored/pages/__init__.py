"""The referee for a game that is scored by its sheet."""
