"""Telling the referee which card: a few letters of its name or ID, or a photo."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial

from cardgen.names import listed, normalised
from cardgen.play.card_index import CardIndex, has_printed_id
from cardgen.play.detected_code import CardEdges, DetectedCode
from cardgen.play.photo_cards import cards_in
from cardgen.play.printing import CodedCard
from cardgen.problems import ProblemError
from cardgen.referee.context import RefereeContext
from cardgen.referee.game_pages import rules_and_pages
from cardgen.referee.replay import OpenGame
from cardgen.referee.request import Request, refusal_text, sentences
from cardgen.referee.views import Json, Page, View

_MOST_MATCHES = 8
_AROUND_THE_CODE = CardEdges(-0.7, -0.7, 0.7, 0.7)


def search(request: Request, context: RefereeContext) -> View:
    (index, places), typed = _cards_and_places(request, context), request.text("q")
    secret = rules_and_pages(index.game).pages.secret_decks
    decks = request.text("decks").split(",")

    def best_rank(card: CodedCard) -> int:
        names = (
            {""} if card.deck in secret else {card.name, *index.printed_names.get(card.code, ())}
        )
        return max(_rank(card, name, typed) for name in names)

    ranked = [
        (-rank, card.piece in places, card.id if card.deck in secret else card.name, card)
        for card in index.known.values()
        if card.deck in decks and (rank := best_rank(card))
    ]
    cards = [card for *_, card in sorted(ranked, key=lambda match: match[:3])]
    if rules_and_pages(index.game).pages.copies_are_alike:
        firsts: dict[tuple[str, str, str], CodedCard] = {}
        for card in cards:
            firsts.setdefault((card.deck, card.identity, repr(card.play)), card)
        cards = list(firsts.values())
    pieces = list(dict.fromkeys(card.piece for card in cards))[:_MOST_MATCHES]
    return _choices([card for card in cards if card.piece in pieces], request, index, places)


def photo(request: Request, context: RefereeContext) -> View:
    """The photo is never stored, and its picture goes only to whoever took it."""
    try:
        index, places = _cards_and_places(request, context)
        scan, picture = context.host.scan(request.photo, "live" in request)
        seen = cards_in(scan, index, whose=partial(_whose, context=context, index=index))
    except ProblemError as error:
        return Json({"refusal": refusal_text(error)}, 422)
    decks = request.text("decks").split(",")
    nearest_first = sorted(seen.cards, key=lambda each: -each[1].side)
    cards = list({card.code: card for card, _ in nearest_first if card.deck in decks}.values())
    free = [card for card in cards if card.piece not in places]
    notes = [sentences(problem.message, problem.hint) for problem in seen.problems]
    if seen.cards and not cards:
        notes.append(f"That is not one of the cards that are needed now: {listed(decks, 'or')}.")
    outlines = [
        *(
            _outline(code, index.edges(card.deck), card.id or card.label)
            for card, code in seen.cards
        ),
        *(_outline(code, None, "") for code in seen.missed),
    ]
    return Json(
        {
            "sightings": [code for card, code in seen.cards if card in cards],
            "free": [card.code for card in free],
            "choices": _choices(free or cards, request, index, places),
            "notes": notes,
            "picture": picture,
            "size": scan.size,
            "outlines": outlines,
        }
    )


def _whose(code: str, context: RefereeContext, index: CardIndex) -> str:
    for name in context.games:
        if code in (other := context.index(name)).known:
            return f"from {other.title}"
    unknown = f"not from {index.title}, or is from a print that this referee does not know"
    return index.unpublished or unknown


def _outline(code: DetectedCode, edges: CardEdges | None, label: str) -> dict[str, object]:
    left, top, right, bottom = edges or _AROUND_THE_CODE
    corners = ((left, top), (right, top), (right, bottom), (left, bottom))
    return {"corners": [code.at(*corner) for corner in corners], "at": code.centre, "label": label}


def _cards_and_places(
    request: Request, context: RefereeContext
) -> tuple[CardIndex, Mapping[str, str]]:
    """A correction may name `any` card, wherever it is now."""
    with context.host.storage() as storage:
        saved = storage.game(request.text("game"))
    if not saved:
        return context.index(request.text("rules")), {}
    game = OpenGame(saved, context)
    return game.index, {} if "any" in request else game.pages.places(game.history.state)


def _choices(
    cards: Sequence[CodedCard], request: Request, index: CardIndex, places: Mapping[str, str]
) -> Page:
    versions, pages = Counter(card.piece for card in cards), rules_and_pages(index.game).pages
    choices = [
        {
            "code": card.code,
            "label": card.label,
            "name": pages.secret_decks.get(card.deck, card.name),
            "kind": pages.card_kind(card),
            "version": _version(card, index) if versions[card.piece] > 1 else "",
            "place": places.get(card.piece, ""),
        }
        for card in cards
    ]
    deck = request.text("decks")
    example = next((c.id or c.label for c in index.known.values() if c.deck == deck), "")
    variables = {"choices": choices, "secret": pages.secret_decks.get(deck), "example": example}
    variables["unpublished"] = index.unpublished
    return Page("choices.html", variables)


def _version(card: CodedCard, index: CardIndex) -> str:
    if card.code in index.sent:
        return "in the PDF"
    if card.code in index.built:
        return "last built"
    return "an earlier print" if card.code in index.recorded else "today’s sheet, not yet built"


def _rank(card: CodedCard, name: str, typed: str) -> int:
    """0 for no match."""
    letters = normalised(typed)
    if not letters:
        return 0
    if has_printed_id(card, typed) or letters == card.code.lower():
        return 4
    words = [normalised(word) for word in name.split()]
    if normalised(card.label).startswith(letters) or "".join(words).startswith(letters):
        return 3
    if any("".join(words[n:]).startswith(letters) for n in range(len(words))):
        return 2
    parts = filter(None, map(normalised, typed.split()))
    return int(letters in "".join(words) or all(_is_among(part, words) for part in parts))


def _is_among(typed: str, words: Sequence[str]) -> bool:
    """As the start of one, or as one with a letter more: singing for Singin'."""
    return any(word.startswith(typed) or (len(word) > 3 and typed[:-1] == word) for word in words)
