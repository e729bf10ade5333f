"""A game as a file for VirtualTabletop.io: its pictures, its widgets and their routines."""
