"""What the pictures of a deck are called, so that its backs and copies survive an upload."""

import re
from collections import Counter
from collections.abc import Sequence
from pathlib import PureWindowsPath
from typing import NamedTuple

from cardgen.files import file_name
from cardgen.layout.piece import Piece
from cardgen.layout.shapes import Face
from cardgen.press.presets import Preset

_LONGEST_VALUE = 40


class Design(NamedTuple):
    """Cards that are alike on both sides."""

    name: str
    piece: Piece
    copies: int


class Listed(NamedTuple):
    design: Design
    front: str
    back: str | None


class _Names:
    def __init__(self) -> None:
        self._taken: set[str] = set()
        self._counts: Counter[str] = Counter()

    def fresh(self, stem: str) -> str:
        name = stem
        while name.casefold() in self._taken:
            self._counts[stem.casefold()] += 1
            name = f"{stem}-{self._counts[stem.casefold()] + 1}"
        self._taken.add(name.casefold())
        return name


def designs_in(cards: Sequence[tuple[str, Piece]]) -> list[Design]:
    alike: dict[tuple[str, ...], list[Piece]] = {}
    for name, piece in cards:
        alike.setdefault((name, *(face.digest for face in piece.faces)), []).append(piece)
    return [Design(key[0], pieces[0], len(pieces)) for key, pieces in alike.items()]


def named(designs: Sequence[Design], preset: Preset | None) -> list[Listed]:
    if preset is None:
        return _one_for_each_face(designs)
    return _in_brackets(designs) if preset is Preset.GAME_CRAFTER else _in_order(designs)


def _one_for_each_face(designs: Sequence[Design]) -> list[Listed]:
    names, files = _Names(), dict[str, str]()
    users: dict[str, list[Design]] = {}
    for design in designs:
        if design.piece.back:
            users.setdefault(design.piece.back.digest, []).append(design)

    def file_of(face: Face, stem: str) -> str:
        if face.digest not in files:
            files[face.digest] = f"{names.fresh(stem)}.png"
        return files[face.digest]

    cards = len({design.name for design in designs})
    stems = {digest: _back_stem(sharing, len(users), cards) for digest, sharing in users.items()}
    return [
        Listed(
            design,
            file_of(design.piece.front, f"{file_name(design.name or 'card')}-front"),
            file_of(back, stems[back.digest]) if (back := design.piece.back) else None,
        )
        for design in designs
    ]


def _back_stem(sharing: Sequence[Design], backs: int, cards: int) -> str:
    """Its card's name; or, where cards share their backs, the value that these have in common."""
    faces = [design.piece.faces[1] for design in sharing]
    if not faces[0].is_particular or backs == 1 < cards:
        return "back"
    is_shared = len({design.name for design in sharing}) > 1
    common = set.intersection(*({cell.text for cell in face.cells} for face in faces))
    values = list(dict.fromkeys(c.text for c in faces[0].cells if c.text in common and c.text))
    if not is_shared and (backs >= cards or len(values) != 1):
        return f"{file_name(sharing[0].name or 'card')}-back"
    words = re.sub(r"\.\w{3,4}$", "", PureWindowsPath(values[0]).name) if values else ""
    return f"back-{file_name(words[:_LONGEST_VALUE])}" if words else "back"


def _in_brackets(designs: Sequence[Design]) -> list[Listed]:
    """The Game Crafter pairs Ant[face,3] with Ant[back], and makes three of it."""
    names, listed = _Names(), []
    for design in designs:
        stem = names.fresh(file_name(re.sub(r"[\[\]]", "-", design.name) or "card"))
        back = f"{stem}[back].png" if design.piece.back else None
        listed.append(Listed(design, f"{stem}[face,{design.copies}].png", back))
    return listed


def _in_order(designs: Sequence[Design]) -> list[Listed]:
    """MakePlayingCards fills a deck from files in their order, so each copy has its own."""
    cards = [design._replace(copies=1) for design in designs for _ in range(design.copies)]
    has_one_back = len({card.piece.back and card.piece.back.digest for card in designs}) == 1
    listed = []
    for number, card in enumerate(cards, 1):
        name = f"{number:0{max(3, len(str(len(cards))))}} {file_name(card.name or 'card')}.png"
        back = "back.png" if has_one_back else f"backs/{name}"
        listed.append(Listed(card, f"fronts/{name}", back if card.piece.back else None))
    return listed
