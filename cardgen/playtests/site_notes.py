"""The notes that players leave on a site's pages, as a playtest file has them."""

import json
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from cardgen.play.illegal import IllegalError

_Time = Annotated[float, Meta(ge=0, le=1e11)]


class Seat(Struct):
    name: str = ""
    deck: str = ""
    has_won: bool = False


class SiteNote(Struct):
    """Its fields are a stored format, which the site's note-store.js writes."""

    id: str
    at: _Time
    changed: _Time
    kind: Literal["card", "secret", "section", "game", "other"]
    name: str
    """Its card's, its section's, or its secret deck's."""
    is_removed: bool = False
    workbook: str = ""
    """The name that its prints are recorded under."""
    rules: str = ""
    title: str = ""
    edition: str = ""
    author: str = ""
    text: str = ""
    thumb: Literal["", "up", "down"] = ""
    card: str = ""
    """As deck/identity; or for a secret card, just its deck."""
    label: str = ""
    which: str = ""
    """What the player called a secret card."""
    column: str = ""
    """Its first heading. Empty for the whole card."""
    cells: list[tuple[str, str, str]] = []
    """Each column's first heading, its heading then, and the cell that the player saw."""
    document: Literal["", "rulebook", "sheet"] = ""
    mark: str = ""
    """Of the section's words."""
    seats: list[Seat] = []
    minutes: Annotated[float, Meta(gt=0, le=1e6)] | None = None
    answers: dict[str, str] = {}


class _File(Struct):
    notes: list[SiteNote] = []


def site_notes(text: str) -> list[SiteNote]:
    try:
        # A phone may cut an emoji in half, and JSON can spell what no file can hold.
        whole = json.dumps(json.loads(text), ensure_ascii=False).encode(errors="replace")
        return msgspec.json.decode(whole, type=_File).notes
    except msgspec.DecodeError as error:
        raise IllegalError(f"That playtest has a damaged note ({error})") from None
