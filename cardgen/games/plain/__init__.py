"""The game of any workbook that names no rules: each sheet is a deck."""
