"""Hollywood Rehash's bots, and what is asked of their games."""
