"""The keywords' reminders that a deck's cards print. A layout may leave them out."""

import re
from collections.abc import Iterable

from cardgen.keywords import Keyword, Keywords
from cardgen.layout.piece import Piece
from cardgen.layout.shapes import Glyphs
from cardgen.names import normalised
from cardgen.play.printing import CardCells

_SYMBOL = re.compile(r"\{[^}]*\}|\[[^]]*\]|:\w+:|<[^>]*>")
_WORD = re.compile(r"[^\W_]+")


def keywords_on(texts: Iterable[str], keywords: Keywords | None) -> list[Keyword]:
    """Returns those in these cells that have a reminder."""
    found = (each for text in texts for each in keywords.within(text)) if keywords else ()
    return [each for each in dict.fromkeys(found) if each.reminder]


def printed_reminders(
    cards: Iterable[tuple[CardCells, Piece]], keywords: Keywords | None
) -> dict[str, str]:
    found: dict[str, str] = {}
    for cells, piece in cards if keywords else ():
        fresh = [k for k in keywords_on(cells.printed.values(), keywords) if k.word not in found]
        letters = _letters_on(piece) if fresh else ""
        for keyword in fresh:
            words = _WORD.findall(_SYMBOL.sub(" ", keyword.reminder))
            if all(normalised(word) in letters for word in words):
                found[keyword.word] = keyword.reminder
    return found


def _letters_on(piece: Piece) -> str:
    shapes = (shape for face in piece.faces for shape in face.drawing.all_shapes())
    return normalised("".join(shape.text for shape in shapes if isinstance(shape, Glyphs)))
