"""Words, lines, and fitting them into a frame."""
