"""The cards and settings as play sees them."""

from collections.abc import Mapping
from operator import attrgetter
from typing import Any, NamedTuple

from cardgen.names import normalised
from cardgen.play.illegal import IllegalError

NAME = "hollywood-rehash"
DIRECTOR = "Director"
ROLES = ("Actor", "Actress", DIRECTOR)
SEASONS = ("spring", "summer", "fall")
PLAYERS = range(2, 7)
BEST_VALUE = 5
USUAL_CAST = 3
FREE_CAST = range(2, 6)
TURNS = len(SEASONS) * (1 + USUAL_CAST)


EVENT_ORDERS = ("forward", "backward", "snake")


class Settings(NamedTuple):
    most_fives: int = 2
    hand_size: int = 5
    pool_size: int = 6
    nomination_above: int = 50
    draft_order: str = "fixed"
    allow_repeated_genre: bool = False
    score_as_finished: bool = False
    name_your_own_films: bool = False
    free_cast_size: bool = False
    event_order: str = "forward"


class Talent(NamedTuple):
    piece: str
    """Which piece of card this is. Every printed version of it has the same."""
    label: str
    name: str
    role: str
    values: Mapping[str, int]
    """By the key of the genre's name."""


role_of = attrgetter("role")


class Script(NamedTuple):
    piece: str
    """Empty for a film that a player named."""
    label: str
    name: str
    genres: tuple[str, ...]


class Twist(NamedTuple):
    piece: str
    label: str
    name: str
    copies: int = 0
    """For a twist that was named by its genre, how many there are. It is any one of them."""


class Event(NamedTuple):
    piece: str
    label: str
    name: str
    points: int


PlayedCard = Talent | Script | Twist | Event


def played_card(
    deck: str, identity: str, copy: int, label: str, play: Mapping[str, Any]
) -> PlayedCard:
    piece = f"{deck}/{identity}/{copy}"
    try:
        if deck == "talent":
            values = {normalised(genre): int(value) for genre, value in play["values"].items()}
            return Talent(piece, label, str(play["name"]), ROLES[ROLES.index(play["role"])], values)
        if deck == "scripts":
            first, second = map(str, play["genres"])
            return Script(piece, label, str(play["title"]), (first, second))
        if deck == "twists":
            return Twist(piece, label, str(play["genre"]))
        return Event(piece, label, str(play["title"]), int(play["points"]))
    except (KeyError, TypeError, ValueError, AttributeError):
        raise IllegalError(f"{label} is not a Hollywood Rehash card that can be played") from None


def named_film(title: str, first: str, second: str) -> Script:
    if not title.strip():
        raise IllegalError("A named film needs a title")
    if normalised(first) == normalised(second):
        raise IllegalError("A named film needs two different genres")
    return Script("", "", title.strip(), (first, second))
