"""The starting designs. Each writes two ordinary layouts, with a deck's columns in its slots."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from cardgen.names import matching, quoted, suggestion
from cardgen.play.game import POKER, Cut
from cardgen.problems import UsageError

if TYPE_CHECKING:
    import jinja2

    from cardgen.decks.model import Deck

DESIGNS = {
    "plain": "Plain",
    "creature": "Creature",
    "full-art": "Full art",
    "words": "Words",
    "quiz": "Quiz",
    "playing-card": "Playing card",
    "blank": "Blank",
}
USUAL_DESIGN = "plain"


def design_called(name: str | None) -> str:
    for design in matching(name or USUAL_DESIGN, DESIGNS):
        return design
    raise UsageError(
        f"there is no design {quoted(name or '')}", hint=suggestion(name or "", DESIGNS)
    )


def designs_for(deck: "Deck") -> dict[str, str]:
    """Only a deck whose columns cardgen has worked out has any."""
    if not (deck.reading and deck.parts):
        return {}
    is_shaped = deck.parts[0].size.cut is not Cut.RECTANGLE
    return {name: DESIGNS[name] for name in (("plain", "blank") if is_shaped else DESIGNS)}


@cache
def _writer() -> "jinja2.Environment":
    """What it writes is Jinja too, so its own goes in square brackets."""
    import jinja2

    return jinja2.Environment(
        *("[%", "%]", "[[", "]]", "[#", "#]"),
        loader=jinja2.FileSystemLoader(Path(__file__).parent),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )


def layouts_for(deck: "Deck", design: str) -> tuple[str, str]:
    """Each is drawn for a poker card, and scaled."""
    from cardgen.designs.slots import Slots
    from cardgen.layout.editing.document import Document
    from cardgen.layout.editing.geometry import scaled

    width, height, cut = deck.parts[0].size
    is_token = cut is not Cut.RECTANGLE and design != "blank"
    across, down = (width / 50, height / 50) if is_token else (width / POKER[0], height / POKER[1])
    names = ("token", "token-back") if is_token else (design, "back")
    slots = Slots(deck, across, down)
    front, back = (
        scaled(
            Document(_writer().get_template(f"{name}.xml").render(s=slots, design=design)),
            across,
            down,
        )
        for name in names
    )
    return front, back
