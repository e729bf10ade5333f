"""A row and a template in; positioned shapes and fitted text out. Knows no game and no paper."""
