"""The host for `cardgen referee`: Starlette, SQLite, and photos read by Pillow."""
