"""The data of one print, and its stored form."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Any, NamedTuple

from cardgen.codes import canonical, card_code, printed_id
from cardgen.play.detected_code import CardEdges
from cardgen.play.game import Secret
from cardgen.problems import Place, ProblemError

FORMAT = 4
KIT = "kit"
"""What a whole game's print is recorded as, in place of a deck. No deck may have this name."""
KEYWORDS_MARK = re.compile(r"\+[A-Z2-7]+")
"""The end of a look that says which words are keywords. Formats before 4 lack it."""
Play = Mapping[str, Any]
"""The parsed values that play reads, as JSON."""


class PrintedCard(NamedTuple):
    identity: str
    copy: int
    id: str
    name: str
    play: Play
    look: str
    """A hash of what went into both faces. Format 1 hashed the shapes that came out."""
    is_coded: bool


class CardCells(NamedTuple):
    """The cells behind one card, as they print. Each is under its column's first heading."""

    front: Mapping[str, str] = {}
    back: Mapping[str, str] = {}
    unprinted: Mapping[str, str] = {}
    """Those that its layouts only look at, such as a picture's file name. No PDF has them."""
    pictures: str = ""
    """A hash of its pictures."""

    @property
    def printed(self) -> dict[str, str]:
        return {**self.front, **self.back}


class PrintedDeck(NamedTuple):
    edition: str
    cards: list[PrintedCard]
    edges: CardEdges | None = None
    title: str = ""
    secret: Secret = Secret.NO
    cells: Mapping[str, CardCells] = {}
    """By look."""
    headings: Mapping[str, str] = {}
    """What each renamed column was called when it was printed, by its first heading."""
    sections: Mapping[str, str] = {}
    """The words of the rules, by heading."""
    reminders: Mapping[str, str] = {}
    """Those that its cards print, by keyword."""

    def cells_of(self, card: PrintedCard) -> CardCells:
        return self.cells.get(card.look) or CardCells()


class CodedCard(NamedTuple):
    """A card as the referee finds it."""

    code: str
    rules: str
    deck: str
    identity: str
    copy: int
    id: str
    name: str
    play: Play

    @property
    def label(self) -> str:
        return printed_id(self.id, self.code)

    @property
    def piece(self) -> str:
        """The same for every version of one card."""
        return f"{self.deck}/{self.identity}/{self.copy}"


def design_of(piece: str) -> str:
    """The same for every copy of one card."""
    return piece.rpartition("/")[0]


@dataclass(frozen=True)
class Printing:
    workbook: str
    title: str
    rules: str
    settings: Mapping[str, Any]
    decks: Mapping[str, PrintedDeck]
    edition: str
    is_kit: bool = False
    is_whole: bool = True
    """False for a hand-picked few cards, which bring nobody's deck up to this edition."""
    language: str = ""
    """For a translation, whose `workbook` then ends with it. Formats 1 and 2 do not say."""
    options: Mapping[str, Any] = field(default_factory=dict)
    """Those that it was built with, by their keywords. Formats before 4 have none."""
    players: Sequence[int] = ()
    """The numbers of them that it is for, if it leaves out cards that others need."""
    format: int = FORMAT

    @property
    def has_looks(self) -> bool:
        """Whether its looks can be compared with today's."""
        return self.format > 1

    @property
    def has_cells(self) -> bool:
        return self.format > 3

    def coded_cards(self) -> Iterator[CodedCard]:
        """Codes are worked out, not stored, so no data can pass for another card's."""
        for name, deck in self.decks.items():
            for identity, copy, card_id, title, play, _, is_coded in deck.cards:
                if is_coded:
                    code = card_code(self.rules, name, identity, copy, play)
                    yield CodedCard(code, self.rules, name, identity, copy, card_id, title, play)

    @cached_property
    def stored(self) -> bytes:
        decks = [
            {
                **deck._asdict(),
                "name": name,
                "cards": [card._asdict() for card in deck.cards],
                # As pairs, so that the columns keep their order.
                "cells": {
                    look: [*(list(part.items()) for part in cells[:3]), cells.pictures]
                    for look, cells in deck.cells.items()
                },
                "sections": list(deck.sections.items()),
            }
            for name, deck in self.decks.items()
        ]
        own = {field.name: getattr(self, field.name) for field in fields(self)}
        return canonical({**own, "decks": decks})


def from_json(data: bytes, place: Place) -> Printing:
    try:
        stored = json.loads(data)
        if stored["format"] > FORMAT:
            raise ProblemError(
                "this was printed by a newer cardgen", place, "install a newer cardgen"
            )
        stored["decks"] = {deck["name"]: _deck(deck) for deck in stored["decks"]}
        stored["settings"] = dict(stored["settings"])
        stored["options"] = dict(stored.get("options", {}))
        stored["players"] = list(map(int, stored.get("players", ())))
        return Printing(**stored)
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
        raise ProblemError("its card data is damaged", place, "build the cards again") from error


def _deck(stored: dict[str, Any]) -> PrintedDeck:
    edges = CardEdges(*map(float, stored["edges"])) if stored.get("edges") else None
    return PrintedDeck(
        stored["edition"],
        [_card(card) for card in stored["cards"]],
        edges,
        str(stored.get("title", "")),
        Secret(stored.get("secret", Secret.NO)),
        {
            look: CardCells(_texts(front), _texts(back), _texts(unprinted), str(pictures))
            for look, (front, back, unprinted, pictures) in stored.get("cells", {}).items()
        },
        _texts(stored.get("headings", {}).items()),
        _texts(stored.get("sections", ())),
        _texts(stored.get("reminders", {}).items()),
    )


def _texts(pairs: Any) -> dict[str, str]:
    return {str(key): str(text) for key, text in pairs}


def _card(stored: dict[str, Any]) -> PrintedCard:
    card = PrintedCard(**stored)
    if tuple(map(type, card)) != (str, int, str, str, dict, str, bool):
        raise TypeError(card)
    return card
