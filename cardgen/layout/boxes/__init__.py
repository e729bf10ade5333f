"""Arranging boxes on a face."""
