"""Changing a layout file by the fewest characters, so that the rest stays as it was typed."""
