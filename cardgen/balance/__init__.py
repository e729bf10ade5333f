"""Bots play a workbook on the referee's own rules engines; a report says what to change."""
