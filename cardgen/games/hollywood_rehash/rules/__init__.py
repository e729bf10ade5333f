"""The cards, the moves, and who wins. No I/O, no clock and no chance."""
