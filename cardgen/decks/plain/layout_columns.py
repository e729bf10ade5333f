"""A deck's roles, as the plain layouts and the designs take them."""

from typing import Any

from cardgen.decks.roles import Role, Roles
from cardgen.decks.settings import DeckSettings
from cardgen.play.game import Secret
from cardgen.sheets import contents, headings
from cardgen.sheets.table import Table

_LONGEST_LABEL = 24


def stat_columns(table: Table, roles: Roles) -> tuple[list[str], list[str]]:
    """Returns the stats that can have a tile, and those whose headings are too long for one."""
    short = [c.name for c in roles.all(Role.STAT, Role.MINOR_STAT) if table.filled(c)]
    tiled = [name for name in short if len(name) <= _LONGEST_LABEL]
    return tiled, [name for name in short if name not in tiled]


def back_columns(table: Table, roles: Roles) -> tuple[list[str], str]:
    """Returns the back's columns of text, and the one with its picture if there is one."""
    back = roles.all(Role.BACK)
    pictured = [c for c in back if contents.share(table.filled(c), contents.is_file) >= 0.5]
    return [c.name for c in back if c not in pictured], pictured[0].name if pictured else ""


def is_name_secret(table: Table, roles: Roles, settings: DeckSettings) -> bool:
    """Returns whether players are to guess a card's name, or must not see it."""
    is_an_answer = any(headings.mentions(each, "answer") for each in roles.headings(Role.NAME))
    has_clues = any(headings.mentions(column.name, "clue") for column in table.columns)
    return is_an_answer or has_clues or settings.secret is Secret.YES


def layout_columns(table: Table, roles: Roles) -> dict[str, Any]:
    """Returns the roles as the plain layouts take them."""
    stats, more = stat_columns(table, roles)
    back, back_art = back_columns(table, roles)
    body = roles.headings(Role.TEXT)
    return {
        "name": roles.heading(Role.NAME) or "",
        "id": roles.heading(Role.ID) or "",
        "art": roles.heading(Role.ART) or "",
        "face": roles.heading(Role.FACE) or "",
        "kinds": roles.headings(Role.KIND),
        "stats": stats,
        "body": body,
        "flavor": [name for name in body if headings.says(name, "flavor")],
        "more": more,
        "back": back,
        "back_art": back_art,
        "groups": {column.name: column.group for column in table.columns},
        "unnamed": [column.name for column in table.columns if not column.is_named],
    }
