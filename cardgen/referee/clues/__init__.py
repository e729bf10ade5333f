"""The referee's side of Reel Clues."""
