"""A game as a static site: its front page, kits, rules and referee."""
