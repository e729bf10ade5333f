"""The designer's live page: every card, drawn by the same engine as the PDF."""
