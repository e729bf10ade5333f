"""Bots that draft hands, and what they find."""
