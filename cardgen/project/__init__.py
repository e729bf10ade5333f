"""Finds workbooks, layouts and settings, and runs the one pipeline that checks and builds."""
