"""Rows in; checked decks out. One package per game, with its rules apart from its workbook."""
