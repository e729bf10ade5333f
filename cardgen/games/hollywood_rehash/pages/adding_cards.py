"""Cards that were typed, photographed or filmed, added to those on a page."""

import json
from typing import Any

from cardgen.games.hollywood_rehash.rules.cards import SEASONS, PlayedCard, Twist
from cardgen.games.hollywood_rehash.rules.sorting import ShownCards, any_twist, own_film, played
from cardgen.play.card_index import CardIndex
from cardgen.play.detected_code import DetectedCode
from cardgen.play.illegal import IllegalError, require
from cardgen.referee.request import Request

_MOST_CARDS = 150
_MOST_MISSED = 20


def add_cards(
    request: Request, shown: ShownCards, largest_cast: int, index: CardIndex, number: int
) -> None:
    """`number` is new for each request."""
    if "film" in request:
        genres = [request.text("genre1"), request.text("genre2")]
        shown.add([own_film(index, request.text("film", 80), genres)], largest_cast)
        return
    sightings = _sightings(request.text("sightings", 100_000)) if "sightings" in request else []
    codes = [sighting.text for sighting in sightings] or request.texts("code")
    coded = [index.by_code(code) for code in codes]
    cards = [(not sightings and any_twist(c, index, number)) or played(c) for c in coded]
    require(
        len({(card.piece, card.label) for card in (*shown.cards, *cards)}) <= _MOST_CARDS,
        "That is too many cards: start again",
    )
    if sightings:
        _add_photo(request, shown, largest_cast, list(zip(cards, sightings, strict=True)))
    elif "to" in request:
        _add_twist(request, shown, cards)
    else:
        for card in cards:
            if card in shown.cards:
                raise IllegalError(f"{card.name} is already here{_where(card, shown)}")
            shown.add([card], largest_cast)


def _where(card: PlayedCard, shown: ShownCards) -> str:
    for number, film in enumerate(shown.films):
        if card in film and len(shown.films) > 1:
            return (
                f", in the {SEASONS[number]} film" if shown.is_studio else f", in film {number + 1}"
            )
    return ""


def _add_twist(request: Request, shown: ShownCards, cards: list[PlayedCard]) -> None:
    """From a button, to the film that lacks one."""
    twist, film = next(iter(cards), None), request.number("to")
    if not isinstance(twist, Twist) or film >= len(shown.films):
        raise IllegalError("There is no such film")
    shown.films[film].append(twist)


def _add_photo(
    request: Request,
    shown: ShownCards,
    largest_cast: int,
    seen: list[tuple[PlayedCard, DetectedCode]],
) -> None:
    cards, is_live = [card for card, _ in seen], "live" in request
    # What was missed is dealt with if this photo has the earlier cards, and one more for each.
    has_more = len(cards) >= len(shown.cards) + len(shown.missed)
    is_dealt_with = has_more and all(card in cards for card in shown.cards)
    twice = [
        f"{card.name} ({card.label}) is in the photo twice, and counts once."
        for card in cards
        if cards.count(card) > 1 and not is_live
    ]
    missed = [*([] if is_dealt_with else shown.missed), *request.texts("note", 400), *twice]
    shown.missed = list(dict.fromkeys(missed))[-_MOST_MISSED:]
    shown.add_photo(seen, largest_cast, not is_live, is_live)


def _sightings(text: str) -> list[DetectedCode]:
    """As the photo's reply gave them to the page."""
    try:
        given: Any = json.loads(text, parse_constant=int)
        found = [
            DetectedCode(str(code), tuple((float(x), float(y)) for x, y in corners))
            for code, corners in given
        ]
        if all(len(s.corners) == 4 and 0 < s.side < 1e6 for s in found):
            return found
    except (ValueError, TypeError, OverflowError, RecursionError):
        pass
    raise IllegalError("Take the photo again")
