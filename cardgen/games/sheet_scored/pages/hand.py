"""Score a hand, outside any game."""

from typing import Any

from cardgen.games.sheet_scored.earlier_scoring import by_earlier_scoring
from cardgen.games.sheet_scored.pages.adding import new_cards
from cardgen.games.sheet_scored.rules import MOST_IN_A_HAND, RULES
from cardgen.games.sheet_scored.scorer import NAME, SETTING, scorer_of
from cardgen.play.illegal import require
from cardgen.play.printing import design_of
from cardgen.referee.context import RefereeContext
from cardgen.referee.request import Refusal, Request, refusal_text
from cardgen.referee.views import Page, Redirect, View

_EMPTY: dict[str, Any] = {"cards": (), "notes": (), "before": ()}


def _draft_name(request: Request) -> str:
    return f"hand {request.device}"


def show(request: Request, context: RefereeContext, refusal: str = "") -> View:
    index = context.index(NAME)
    with context.host.storage() as storage:
        version, stored = storage.draft(_draft_name(request))
    draft = RULES.codec.load(stored) if stored else _EMPTY
    scorer, cards = scorer_of(index.settings()[SETTING]), draft["cards"]
    broken, score = [], None
    try:
        broken = scorer.broken(cards) if cards else []
        if cards and all(rule.is_warning for rule in broken):
            [score] = scorer.scores({"": cards})
    except Refusal as error:
        refusal = refusal or refusal_text(error)
    known = {(design_of(card.piece), card.label): card for card in index.known.values()}
    printed = [known[key] for c in cards if (key := (design_of(c.piece), c.label)) in known]
    changed = list(map(index.note_on, printed))
    if score:
        words = by_earlier_scoring(index, {card.code for card in printed}, {"": cards}, [score])
        changed.append(words[:1].upper() + words[1:])
    variables = {
        **draft,
        "here": request.path,
        "version": version,
        "decks": ",".join(scorer.sheet.decks),
        "broken": broken,
        "score": score,
        "changed": list(filter(None, changed)),
        "is_alone": scorer.compares_players,
        "refusal": refusal,
    }
    return Page(f"{NAME}/hand.html", variables, 422 if refusal else 200)


def change(request: Request, context: RefereeContext) -> View:
    index = context.index(NAME)
    try:
        with context.host.storage(writes=True) as storage:
            version, stored = storage.draft(_draft_name(request))
            draft = RULES.codec.load(stored) if stored else _EMPTY
            cards = draft["cards"]
            match request.text("do"):
                case "clear":
                    draft = {**_EMPTY, "before": cards or draft["before"]}
                case "restore":
                    draft = {**_EMPTY, "cards": draft["before"] or cards}
                case "dismiss":
                    draft = {**draft, "notes": ()}
                case "remove":
                    draft = {
                        **draft,
                        "cards": [c for c in cards if c.piece != request.text("piece")],
                    }
                case _:
                    added = new_cards(request, index, cards, {}, version)
                    cards = (*(c for c in cards if c not in added.identified), *added.cards)
                    require(len(cards) <= MOST_IN_A_HAND, f"A hand may have {MOST_IN_A_HAND} cards")
                    said = (*draft["notes"], *added.notes, *request.texts("note", 600))
                    notes = list(dict.fromkeys(said))
                    draft = {**_EMPTY, "cards": cards, "notes": notes}
            storage.keep_draft(_draft_name(request), RULES.codec.dump(draft))
    except Refusal as error:
        return show(request, context, refusal_text(error))
    return Redirect(request.path)
