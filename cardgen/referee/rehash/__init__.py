"""The referee's side of Hollywood Rehash."""
