"""Taps on a Hollywood Rehash page as moves, and what the page shows."""

import secrets
from collections import Counter
from collections.abc import Mapping
from typing import Any, TypeVar, get_args

from cardgen.games.hollywood_rehash import moves
from cardgen.games.hollywood_rehash.cards import (
    DIRECTOR,
    ROLES,
    RULES,
    SEASONS,
    TURNS,
    Event,
    PlayedCard,
    Script,
    Settings,
    Talent,
    Twist,
)
from cardgen.games.hollywood_rehash.film import Film
from cardgen.games.hollywood_rehash.play import apply
from cardgen.games.hollywood_rehash.state import CAST_IN_ALL, State, can_post, new_game
from cardgen.games.illegal import IllegalError, require
from cardgen.names import listed
from cardgen.project.catalogue import Catalogue
from cardgen.record.printing import CodedCard
from cardgen.referee.asks import Ask
from cardgen.referee.codec import Codec
from cardgen.referee.refereed import Refereed
from cardgen.referee.rehash.export import sheets
from cardgen.referee.rehash.tray import free_twist, genres_of, own_film, played

Kind = TypeVar("Kind", Talent, Script, Twist, Event)
OPTIONS = ("name_your_own_films", "free_cast_size", "score_as_finished")
CODEC = Codec([*get_args(moves.Move), *get_args(PlayedCard), Film])


def _set_up(ask: Ask, catalogue: Catalogue) -> dict[str, Any]:
    settings = catalogue.settings()
    if "options_shown" in ask:
        settings |= {option: option in ask for option in OPTIONS}
    players = [name for name in ask.texts("player", 24) if name]
    roles = Counter(card.play.get("role") == DIRECTOR for card in catalogue.in_play("talent"))
    most = min(roles[True] // len(SEASONS), roles[False] // CAST_IN_ALL)
    require(not roles or len(players) <= most, f"The talent deck has cards for only {most} to play")
    return {
        "settings": settings,
        "players": players,
        "whole": ask.text("way") == "whole",
        "track_pool": "track_pool" in ask,
    }


def _start(setup: Mapping[str, Any]) -> State:
    return new_game(
        Settings(**setup["settings"]), setup["players"], setup["whole"], setup["track_pool"]
    )


def _chosen(ask: Ask, state: State, catalogue: Catalogue) -> PlayedCard | None:
    """The card that the request names. One in the pool stays as it was dealt."""
    if "film" in ask:
        return own_film(catalogue, ask.text("film", 80), [ask.text("genre1"), ask.text("genre2")])
    if "pool" in ask:
        pool = {card.piece: card for card in state.pool or ()}
        require(ask.text("pool") in pool, "That card is not in the pool")
        return pool[ask.text("pool")]
    return played(catalogue.by_code(ask.text("code"))) if "code" in ask else None


def _moves(ask: Ask, state: State, catalogue: Catalogue) -> list[moves.Move]:
    def card(kind: type[Kind]) -> Kind:
        chosen = _chosen(ask, state, catalogue)
        if not isinstance(chosen, kind):
            raise IllegalError(f"That needs a {kind.__name__.lower()} card")
        return chosen

    def film() -> tuple[int, int]:
        return divmod(ask.number("target"), len(SEASONS))

    waiting = state.outcome.waiting if state.outcome else None
    placer = state.event_turns[0] if state.event_turns else 0
    match ask.text("do"):
        case "face-up":
            return [moves.LayFaceUp(*film(), card(Script))]
        case "begin":
            return [
                moves.Begin(
                    ask.number("first")
                    if ask.text("first")
                    else secrets.randbelow(len(state.players))
                )
            ]
        case "deal":
            return _deals(ask, state, catalogue)
        case "pile-empty":
            return [moves.PileEmpty(ask.text("role"))]
        case "forget-pool":
            return [moves.ForgetPool()]
        case "pick":
            player, season = film()
            return [moves.Pick(player, card(Talent), season)]
        case "leak":
            return [moves.Leak(free_twist(card(Twist), state.used, catalogue))]
        case "announce":
            return [moves.Announce(card(Script), ask.text("title", 80))]
        case "event":
            return [moves.PlaceEvent(placer, card(Event), *film())]
        case "discard":
            return [moves.DiscardEvent(placer)]
        case "reveal":
            return [moves.Reveal()]
        case "toss" if waiting:
            return [
                moves.Toss(
                    ask.number("first") if ask.text("first") else secrets.choice(waiting.players)
                )
            ]
        case "draw" if waiting:
            return [moves.Draw(waiting.drawer or 0, card(Talent))]
        case "out-of-cards":
            return [moves.OutOfCards()]
    raise IllegalError("That can't be done now")


def _deals(ask: Ask, state: State, catalogue: Catalogue) -> list[moves.Move]:
    """A photo of the pool deals those of its cards that are new."""
    cards = [played(catalogue.by_code(code)) for code in dict.fromkeys(ask.texts("code"))]
    talent = [card for card in cards if isinstance(card, Talent)]
    new = [
        card for card in talent if card not in (state.pool or ()) and card.piece not in state.used
    ]
    require(talent, "The pool takes talent cards")
    return [moves.Deal(card) for card in new or talent]


def _view(ask: Ask, state: State, catalogue: Catalogue) -> dict[str, Any]:
    chosen = _chosen(ask, state, catalogue)
    wanted = {"set-up": Script, "pick": Talent, "event": Event}.get(state.step)
    chosen = chosen if wanted and isinstance(chosen, wanted) else None
    carried = {
        name: ask.text(name) for name in ("code", "pool", "film", "genre1", "genre2") if name in ask
    }
    studio = state.studios[state.picker]
    return {
        "chosen": chosen,
        "carried": carried,
        "open_seasons": [
            isinstance(chosen, Talent) and can_post(studio, n, chosen.role, state.settings)
            for n in range(len(SEASONS))
        ],
        "genres": genres_of(catalogue),
        "seasons": SEASONS,
        "roles": ROLES,
        "turns": TURNS,
    }


def _summary(state: State) -> tuple[str, str]:
    winners = [state.players[n] for n in state.outcome.winners] if state.outcome else []
    result = (
        f"{listed(winners)} {'won' if len(winners) == 1 else 'shared the win'}" if winners else ""
    )
    return listed(state.players), result


def _kind(card: CodedCard) -> str:
    if card.deck == "events":
        return "Good news" if card.play.get("points", 0) > 0 else "Bad news"
    return {"scripts": "Script", "twists": "Twist"}.get(card.deck) or str(card.play.get("role"))


REHASH = Refereed(
    RULES,
    "rehash",
    CODEC,
    _set_up,
    _start,
    apply,
    _moves,
    _view,
    _summary,
    sheets,
    _kind,
    lambda state: state.used,
)
