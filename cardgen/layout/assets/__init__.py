"""Fonts, pictures, icons and colours."""
