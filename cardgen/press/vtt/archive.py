"""A .vtt file is a zip of the table's widgets, as JSON, and of their pictures."""

import io
import json
import zipfile
from typing import NamedTuple

from cardgen.layout.shapes import credits_for
from cardgen.press.table_contents import Table, Use
from cardgen.press.vtt.pictures import Pictures
from cardgen.press.vtt.set_up import set_up
from cardgen.problems import ProblemError
from cardgen.progress import Progress

_VERSION = 16
MOST_DECKS, MOST_PIECES = 40, 5000


class Archive(NamedTuple):
    data: bytes
    pictures: int


def check_size(table: Table) -> None:
    counts = {
        "piles of cards": (sum(pile.use is Use.CARDS for pile in table.piles), MOST_DECKS),
        "pieces": (sum(len(pile.pieces) for pile in table.piles), MOST_PIECES),
    }
    for things, (count, most) in counts.items():
        if count > most:
            message = f"this table would have {count:,} {things}, and the limit is {most:,}"
            raise ProblemError(message, hint="leave some decks out, or lower their quantities")


def archive_of(table: Table, progress: Progress) -> Archive:
    faces = [face for pile in table.piles for _, piece in pile.pieces for face in piece.faces]
    pictures = Pictures([piece for pile in table.piles for _, piece in pile.pieces], progress)
    info = {"name": table.title, "description": table.about, "mode": "vs", "language": "en-US"}
    info["attribution"] = credits_for(face.drawing for face in faces)
    info |= {"image": pictures.address(faces[0])} if faces and _may_show_first(table) else {}
    info |= {"players": f"{table.players[0]}-{table.players[-1]}"} if table.players else {}
    state = set_up(table, pictures) | {"_meta": {"version": _VERSION, "info": info}}
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        # An entry with no date keeps the file the same from build to build.
        archive.writestr(zipfile.ZipInfo("0.json"), json.dumps(state), zipfile.ZIP_DEFLATED)
        for name, picture in pictures.files.items():
            archive.writestr(zipfile.ZipInfo(name), picture)
    return Archive(data.getvalue(), len(pictures.files))


def _may_show_first(table: Table) -> bool:
    """The game's shelf shows its first card."""
    return not table.piles[0].has_secret_fronts
