"""A few cards for each design, of the kind of game that it was drawn for."""

import json
from contextlib import chdir
from pathlib import Path

from PIL import Image, ImageDraw

from tests.support import cardgen

SHEETS = Path(__file__).parent / "sheets"


def faces(design):
    """Returns the pictures of its cards' fronts, and then of a back."""
    [sheet] = (SHEETS / design).iterdir()
    unsaid = ("--column=color=Color", "--column=skip=Color") if "Color" in sheet.read_text() else ()
    assert cardgen("init", design, "--from", sheet, "--design", design, *unsaid).status == 0
    with chdir(design):
        assert cardgen("build", "--format", "png", "--json").problems == []
    [index] = Path(design).glob("output/*/png/*/cards.json")
    cards = json.loads(index.read_text())["cards"]
    names = [*(card["front"] for card in cards), cards[0]["back"]]
    return [Image.open(index.parent / name).convert("RGB") for name in names]


def paste_card(sheet, picture, place, width):
    corners = Image.new("L", picture.size)
    ImageDraw.Draw(corners).rounded_rectangle(
        (0, 0, picture.width - 1, picture.height - 1), 36, 255
    )
    size = (width, round(width * picture.height / picture.width))
    picture, corners = (each.resize(size, Image.Resampling.LANCZOS) for each in (picture, corners))
    sheet.paste(picture, place, corners)
