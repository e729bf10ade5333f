"""Any workbook whose cards have Play Columns, scored by its own Scoring sheet."""
