"""The referee's pages for this game."""
