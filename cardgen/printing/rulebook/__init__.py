"""Laying a rulebook out on as many pages as it needs."""
