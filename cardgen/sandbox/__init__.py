"""Designers' own Jinja, in layouts and in the Checks sheet: what it may see and spend."""
