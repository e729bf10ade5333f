"""A value as its number format shows it. .xlsx and .xls store the format, and not the result."""
