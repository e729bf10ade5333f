"""Spreadsheet files in; rows whose values remember their cell out. Knows no game."""
