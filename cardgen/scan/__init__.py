"""A photo in; the codes in it, and where they lie, out."""
