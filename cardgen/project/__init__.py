"""A project's folder: its workbooks, settings and printed cards, and starting a new one."""
