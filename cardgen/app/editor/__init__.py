"""The layout editor: what its page is shown, and what each of its actions writes."""
