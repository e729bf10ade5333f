"""Faces in; paper and files out: cards placed on pages, tiles, PDFs and images."""
