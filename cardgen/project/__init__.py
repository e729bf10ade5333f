"""A project: its folder, its settings, what it remembers, and the one way to use them."""
