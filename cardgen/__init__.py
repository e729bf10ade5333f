"""Print-and-play cards from a spreadsheet."""
