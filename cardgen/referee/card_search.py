"""Telling the referee which card: a few letters of its name or ID, or a photo."""

from collections import Counter
from collections.abc import Collection, Sequence

from cardgen.names import normalised
from cardgen.play.card_index import CardIndex, has_printed_id
from cardgen.play.printing import CodedCard
from cardgen.problems import ProblemError
from cardgen.referee.context import RefereeContext
from cardgen.referee.game_pages import rules_and_pages
from cardgen.referee.replay import game_of, replay
from cardgen.referee.request import Request, refusal_text, sentences
from cardgen.referee.views import Json, Page, View

_MOST_MATCHES = 8


def search(request: Request, context: RefereeContext) -> View:
    index, typed = context.index(request.text("rules")), request.text("q")
    secret = rules_and_pages(index.game).pages.secret_decks
    ranked = [
        (-rank, card.id if card.deck in secret else card.name, card)
        for card in _wanted(request, context, index)
        if (rank := _rank(card, "" if card.deck in secret else card.name, typed))
    ]
    cards = [card for *_, card in sorted(ranked, key=lambda match: match[:2])]
    pieces = list(dict.fromkeys(card.piece for card in cards))[:_MOST_MATCHES]
    return _choices([card for card in cards if card.piece in pieces], request, index)


def photo(request: Request, context: RefereeContext) -> View:
    """The photo is never stored, and its picture goes only to whoever took it."""
    try:
        index = context.index(request.text("rules"))
        seen, picture = context.host.read_photo(request.photo, index, "live" in request)
        unused = {card.code for card in _wanted(request, context, index)}
    except ProblemError as error:
        return Json({"refusal": refusal_text(error)}, 422)
    decks = request.text("decks").split(",")
    cards = list({card.code: card for card, _ in seen.cards if card.deck in decks}.values())
    notes = [sentences(problem.message, problem.hint) for problem in seen.problems]
    if seen.cards and not cards:
        notes.append("That is not the kind of card that is needed now.")
    return Json(
        {
            "sightings": [code for card, code in seen.cards if card in cards],
            "choices": _choices([c for c in cards if c.code in unused] or cards, request, index),
            "notes": notes,
            "picture": picture,
        }
    )


def _wanted(request: Request, context: RefereeContext, index: CardIndex) -> list[CodedCard]:
    with context.host.storage() as storage:
        saved = storage.game(request.text("game"))
    used: Collection[str] = ()
    if saved:
        rules, pages = game_of(saved, context)
        used = pages.used_pieces(replay(rules, saved).state)
    decks = request.text("decks").split(",")
    return [card for card in index.known.values() if card.deck in decks and card.piece not in used]


def _choices(cards: Sequence[CodedCard], request: Request, index: CardIndex) -> Page:
    versions, pages = Counter(card.piece for card in cards), rules_and_pages(index.game).pages
    choices = [
        {
            "code": card.code,
            "label": card.label,
            "name": pages.secret_decks.get(card.deck, card.name),
            "kind": pages.card_kind(card),
            "version": _version(card, index) if versions[card.piece] > 1 else "",
        }
        for card in cards
    ]
    deck = request.text("decks")
    example = next((c.id or c.label for c in index.known.values() if c.deck == deck), "")
    variables = {"choices": choices, "secret": pages.secret_decks.get(deck), "example": example}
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
    return int(letters in "".join(words))
