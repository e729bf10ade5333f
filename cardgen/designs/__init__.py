"""The starting designs. Each is a folder here, with ordinary layouts that have named slots.

Choosing one copies its layouts into the project, with a deck's columns in those slots.
"""

from cardgen.names import matching, quoted, suggestion
from cardgen.problems import UsageError

PLAIN, BLANK = "plain", "blank"
DESIGNS = {
    PLAIN: "Plain",
    "fantasy": "Fantasy",
    "sci-fi": "Science fiction",
    "harvest": "Harvest",
    "creature": "Creature",
    "cute": "Cute",
    "horror": "Horror",
    "retro": "Retro",
    "deco": "Art deco",
    "comic": "Comic",
    "arcade": "Arcade",
    "full-art": "Full art",
    "party": "Party",
    "quiz": "Quiz",
    "words": "Words",
    "playing-card": "Playing card",
    BLANK: "Blank",
}


def design_called(name: str | None) -> str:
    for design in DESIGNS:
        if matching(name or PLAIN, (design, DESIGNS[design])):
            return design
    raise UsageError(
        f"there is no design {quoted(name or '')}", hint=suggestion(name or "", DESIGNS)
    )
