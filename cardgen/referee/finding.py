"""Telling the referee which card: a few letters of its name or ID, or a photo."""

import asyncio
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response

from cardgen.names import key
from cardgen.problems import NOWHERE, ProblemError
from cardgen.project.catalogue import Catalogue, has_label
from cardgen.record.printing import CodedCard
from cardgen.referee.asks import Ask, body_of, sentences, words_of
from cardgen.referee.desk import Desk
from cardgen.referee.games import REFEREED
from cardgen.referee.outlines import outlined
from cardgen.referee.photos import cards_in
from cardgen.scan.photo import MOST_BYTES, open_photo, too_many_bytes

_MOST_MATCHES = 8
_SECRET_DECKS = ("clues",)
"""Their cards' names are answers, so they are found and listed by ID alone."""


class Finding:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        # One thread, since each that decodes a photo keeps the memory for the next.
        self._reader = ThreadPoolExecutor(1)

    def search(self, ask: Ask) -> Response:
        catalogue, typed = self._desk.catalogue(ask.text("rules")), ask.text("q")
        ranked = [
            (rank, card) for card in self._wanted(ask, catalogue) if (rank := _rank(card, typed))
        ]
        ranked.sort(
            key=lambda match: (
                -match[0],
                match[1].name if match[1].deck not in _SECRET_DECKS else match[1].id,
            )
        )
        names = list(dict.fromkeys(card.piece for _, card in ranked))[:_MOST_MATCHES]
        return HTMLResponse(
            self._choices([card for _, card in ranked if card.piece in names], ask, catalogue)
        )

    async def photo(self, request: Request) -> Response:
        """The photo is read from memory and never stored."""
        data = await body_of(request, MOST_BYTES)
        if data is None:
            return JSONResponse({"refusal": words_of(too_many_bytes())}, 413)
        fields = {name: request.query_params.getlist(name) for name in request.query_params}
        try:
            return await asyncio.wrap_future(
                self._reader.submit(self._read, data, Ask(request, fields))
            )
        except ProblemError as error:
            return JSONResponse({"refusal": words_of(error)}, 422)

    def _read(self, data: bytes, ask: Ask) -> Response:
        catalogue = self._desk.catalogue(ask.text("rules"))
        photo = open_photo(data)
        seen = cards_in(photo, catalogue, NOWHERE)
        # A photo of a clue card, or of a talent card's back, is seen only by whoever took it.
        picture = "" if "live" in ask else outlined(photo, seen, catalogue, self._desk.project)
        decks = ask.text("decks").split(",")
        cards = list({card.code: card for card, _ in seen.cards if card.deck in decks}.values())
        unspent = {card.code for card in self._wanted(ask, catalogue)}
        notes = [sentences(problem.message, problem.hint) for problem in seen.problems]
        if seen.cards and not cards:
            notes.append("That is not the kind of card that is needed now.")
        return JSONResponse(
            {
                "sightings": [sighting for card, sighting in seen.cards if card in cards],
                "choices": self._choices(
                    [c for c in cards if c.code in unspent] or cards, ask, catalogue
                ),
                "notes": notes,
                "picture": picture,
            }
        )

    def _wanted(self, ask: Ask, catalogue: Catalogue) -> list[CodedCard]:
        with self._desk.store.open() as shelf:
            saved = shelf.game(ask.text("game"))
        refereed = REFEREED[saved.rules] if saved else None
        spent = refereed.spent(refereed.state(saved)) if refereed and saved else frozenset()
        decks = ask.text("decks").split(",")
        return [
            card
            for card in catalogue.known.values()
            if card.deck in decks and card.piece not in spent
        ]

    def _choices(self, cards: Sequence[CodedCard], ask: Ask, catalogue: Catalogue) -> str:
        versions, kind = (
            Counter(card.piece for card in cards),
            REFEREED[catalogue.ruleset.name].kind,
        )
        choices = [
            {
                "code": card.code,
                "label": card.label,
                "name": "Clue card" if card.deck in _SECRET_DECKS else card.name,
                "kind": kind(card),
                "version": _version(card, catalogue) if versions[card.piece] > 1 else "",
            }
            for card in cards
        ]
        return self._desk.render(
            "choices.html", choices=choices, is_secret=ask.text("decks") in _SECRET_DECKS
        )


def _version(card: CodedCard, catalogue: Catalogue) -> str:
    if card.code in catalogue.sent:
        return "in the PDF"
    if card.code in catalogue.built:
        return "last built"
    return "an earlier print" if card.code in catalogue.recorded else "today’s sheet, not yet built"


def _rank(card: CodedCard, typed: str) -> int:
    """0 for no match."""
    letters = key(typed)
    if not letters:
        return 0
    if has_label(card, typed) or letters == card.code.lower():
        return 4
    words = [] if card.deck in _SECRET_DECKS else [key(word) for word in card.name.split()]
    if key(card.label).startswith(letters) or "".join(words).startswith(letters):
        return 3
    if any("".join(words[n:]).startswith(letters) for n in range(len(words))):
        return 2
    return int(letters in "".join(words))
