"""A colour that a sheet gives its card by a code, such as #417dc3.

Unlike a code that a layout types, it acts as a named colour does: low ink leaves out its fills.
"""

_PREFIX = "card "


def card_color(code: str) -> str:
    return _PREFIX + code


def code_of(name: str) -> str | None:
    """Returns the code in a card's colour, or None for any other colour's name."""
    return name.removeprefix(_PREFIX) if name.startswith(_PREFIX + "#") else None
