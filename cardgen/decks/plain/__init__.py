"""Decks from sheets that no game's rules describe: guessing, and saying what was guessed."""
