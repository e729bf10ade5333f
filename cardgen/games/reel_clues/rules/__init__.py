"""The board, the moves, and who wins. No I/O, no clock and no chance."""
