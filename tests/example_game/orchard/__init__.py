"""Orchard: take turns to pick a fruit. The first to reach the target wins."""
