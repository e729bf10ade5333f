"""A rulebook: finding its Markdown file, and reading it into blocks."""
