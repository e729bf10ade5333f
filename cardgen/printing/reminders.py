"""The keywords' reminders that a deck's cards print. A layout may leave them out."""

import re
from collections.abc import Iterable, Iterator

from cardgen.keywords import Keyword, Keywords
from cardgen.layout.piece import Piece
from cardgen.layout.shapes import Drawing, Glyphs, Placed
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
        faces = piece.faces if fresh else ()
        letters = normalised("".join(text for face in faces for text in _texts(face.drawing)))
        for keyword in fresh:
            words = _WORD.findall(_SYMBOL.sub(" ", keyword.reminder))
            if all(normalised(word) in letters for word in words):
                found[keyword.word] = keyword.reminder
    return found


def _texts(drawing: Drawing) -> Iterator[str]:
    for shape in drawing.shapes:
        if isinstance(shape, Placed):
            yield from _texts(shape.drawing)
        elif isinstance(shape, Glyphs):
            yield shape.text
