"""Rows in; checked decks out. Reads the Game, Decks and Checks sheets, and names no game."""
