"""What every host of a game shares: the Game interface, moves, replay and printed cards.

It does no I/O, and needs only the standard library.
"""
