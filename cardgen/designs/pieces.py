"""A design on a counter, a die, a standee or a board: its own layout, in the design's dress."""

import re

from cardgen.decks.kinds import USUAL, PieceKind
from cardgen.decks.model import Deck
from cardgen.decks.roles import Role
from cardgen.designs import PLAIN
from cardgen.designs.sources import THEME, in_slot, source, with_parts, with_variables
from cardgen.resources import BUNDLED

_SLOT = re.compile(' slot="[a-z]+"')
_FACE = '<box label="Middle" x="8.6" y="8.6" right="8.6" bottom="8.6" font="title">\n  {}\n</box>'


def piece_layouts(deck: Deck, design: str) -> tuple[str, str]:
    """Returns its front, and its back if its rows have something for that."""
    assert deck.reading
    usual = USUAL[deck.kind]
    names = (usual.front, usual.back if deck.reading.roles.all(Role.BACK) else None)
    front, back = (_dressed(name, deck.kind, design) if name else "" for name in names)
    return front, back


def _dressed(name: str, kind: PieceKind, design: str) -> str:
    layout = (BUNDLED / "layouts" / name).read_text("utf-8")
    if design == PLAIN:
        return _SLOT.sub("", layout)
    if kind in (PieceKind.COUNTER, PieceKind.DIE):
        [face] = in_slot(layout, "face")
        middle = _FACE.format(face.replace("\n  ", "\n"))
        return _SLOT.sub("", with_parts(source(design, "token"), {"face": middle}))
    [ground] = in_slot(layout, "ground")
    layout = layout.replace(ground, "\n  ".join(in_slot(source(design, "back"), "ground")))
    color = '"main"' if kind is PieceKind.BOARD else 'card_color or "main"'
    layout = with_variables(layout, {"color": color, "panel": '"paper"', "trim": '"trim"'})
    layout = layout.replace('<card version="1"', f'<card version="1" {THEME} font="text"')
    return _SLOT.sub("", layout.replace(' slot="title"', ' font="title"'))
