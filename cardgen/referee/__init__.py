"""Scoring and policing printed play: the web app, its saved games, and `score`."""
