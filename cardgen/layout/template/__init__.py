"""A layout's Jinja in; a tree of typed boxes out. Only this package sees XML."""
