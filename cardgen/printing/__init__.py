"""The one pipeline: check, lay out, write, and reprint what changed."""
