"""Taps on a Hollywood Rehash page as moves, and what the page shows."""

from collections import Counter
from pathlib import Path
from typing import Any, TypeVar

from cardgen.games.hollywood_rehash.pages import films
from cardgen.games.hollywood_rehash.pages.descriptions import describe, places, superseded
from cardgen.games.hollywood_rehash.pages.export import sheets
from cardgen.games.hollywood_rehash.pages.upgrade import move_studios_into_games
from cardgen.games.hollywood_rehash.rules import moves
from cardgen.games.hollywood_rehash.rules.cards import (
    DIRECTOR,
    ROLES,
    SEASONS,
    TURNS,
    Event,
    PlayedCard,
    Script,
    Talent,
    Twist,
)
from cardgen.games.hollywood_rehash.rules.sorting import (
    any_twist,
    genres_of,
    own_film,
    played,
    twist_buttons,
)
from cardgen.games.hollywood_rehash.rules.state import CAST_IN_ALL, State, can_post
from cardgen.names import counted, listed
from cardgen.play.card_index import CardIndex
from cardgen.play.illegal import IllegalError, require
from cardgen.play.printing import CodedCard
from cardgen.referee.context import Route
from cardgen.referee.game_pages import CardKind, CardResult, GamePages, ScorePage, Summary
from cardgen.referee.request import Request

Kind = TypeVar("Kind", Talent, Script, Twist, Event)
OPTIONS = ("name_your_own_films", "free_cast_size", "score_as_finished")


def _set_up(request: Request, index: CardIndex) -> dict[str, Any]:
    settings = index.settings()
    if "options_shown" in request:
        settings |= {option: option in request for option in OPTIONS}
    typed = [*request.texts("player", 24), "", ""]
    players = [name for name in typed if name]
    if len(players) < 2:
        seats = typed[:2] if any(typed[:2]) or not players else [*players, ""]
        players = [name or f"Player {number}" for number, name in enumerate(seats, 1)]
    roles = Counter(card.play.get("role") == DIRECTOR for card in index.in_play("talent"))
    most = min(roles[True] // len(SEASONS), roles[False] // CAST_IN_ALL)
    require(not roles or len(players) <= most, f"The talent deck has cards for only {most} to play")
    return {
        "settings": settings,
        "players": players,
        "whole": request.text("way") == "whole",
        "track_pool": "track_pool" in request,
    }


def _chosen(request: Request, state: State, index: CardIndex) -> PlayedCard | None:
    """The card that the request names. One in the pool stays as it was dealt."""
    if "film" in request:
        return own_film(
            index, request.text("film", 80), [request.text("genre1"), request.text("genre2")]
        )
    if "pool" in request:
        pool = {card.piece: card for card in state.pool or ()}
        require(request.text("pool") in pool, "That card is not in the pool")
        return pool[request.text("pool")]
    return played(index.by_code(request.text("code"))) if "code" in request else None


def _moves(request: Request, state: State, index: CardIndex) -> list[moves.Move]:
    def card(kind: type[Kind]) -> Kind:
        chosen = _chosen(request, state, index)
        if not isinstance(chosen, kind):
            raise IllegalError(f"That needs a {kind.__name__.lower()} card")
        return chosen

    def film() -> tuple[int, int]:
        return divmod(request.number("target"), len(SEASONS))

    waiting = state.outcome.waiting if state.outcome else None
    placer = state.event_turns[0] if state.event_turns else 0
    match request.text("do"):
        case "face-up":
            return [moves.LayFaceUp(*film(), card(Script))]
        case "begin":
            return [
                moves.Begin(
                    request.number("first")
                    if request.text("first")
                    else request.chance.randrange(len(state.players))
                )
            ]
        case "deal":
            return _deals(request, state, index)
        case "pile-empty":
            return [moves.PileEmpty(request.text("role"))]
        case "forget-pool":
            return [moves.ForgetPool()]
        case "pick":
            player, season = film()
            return [moves.Pick(player, card(Talent), season)]
        case "leak":
            twist, number = card(Twist), request.number("version")
            if "genre" in request or twist.piece in state.used:
                twist = any_twist(index.by_code(request.text("code")), index, number) or twist
            return [moves.Leak(twist)]
        case "announce":
            return [moves.Announce(card(Script), request.text("title", 80))]
        case "event":
            return [moves.PlaceEvent(placer, card(Event), *film())]
        case "discard":
            return [moves.DiscardEvent(placer)]
        case "reveal":
            return [moves.Reveal()]
        case "toss" if waiting:
            return [
                moves.Toss(
                    request.number("first")
                    if request.text("first")
                    else request.chance.choice(waiting.players)
                )
            ]
        case "draw" if waiting:
            return [moves.Draw(waiting.drawer or 0, card(Talent))]
        case "out-of-cards":
            return [moves.OutOfCards()]
    raise IllegalError("That can't be done now")


def _deals(request: Request, state: State, index: CardIndex) -> list[moves.Move]:
    """A photo of the pool deals those of its cards that are new."""
    cards = [played(index.by_code(code)) for code in dict.fromkeys(request.texts("code"))]
    talent = [card for card in cards if isinstance(card, Talent)]
    new = [
        card for card in talent if card not in (state.pool or ()) and card.piece not in state.used
    ]
    require(talent, "The pool takes talent cards")
    for role, count in Counter(card.role for card in new).items() if new[1:] else ():
        room = state.settings.pool_size - sum(card.role == role for card in state.pool or ())
        cards_of_role = counted(count, f"new {role.lower()} card")
        require(count <= room, f"That has {cards_of_role}, and the pool has room for {room}")
    return [moves.Deal(card) for card in new or talent]


def _view(request: Request, state: State, index: CardIndex) -> dict[str, Any]:
    chosen = _chosen(request, state, index)
    wanted = {"set-up": Script, "pick": Talent, "event": Event}.get(state.step)
    chosen = chosen if wanted and isinstance(chosen, wanted) else None
    carried = {
        name: request.text(name)
        for name in ("code", "pool", "film", "genre1", "genre2")
        if name in request
    }
    studio = state.studios[state.picker]
    return {
        "chosen": chosen,
        "carried": carried,
        "open_seasons": [
            isinstance(chosen, Talent) and can_post(studio, n, chosen.role, state.settings)
            for n in range(len(SEASONS))
        ],
        "likely": {} if chosen else _likely_cards(state, index),
        "is_reveal": lambda move: isinstance(move, moves.Reveal),
        "genres": genres_of(index),
        "seasons": SEASONS,
        "winners": [state.players[n] for n in state.outcome.winners] if state.outcome else [],
        "twists": twist_buttons(index),
        "roles": ROLES,
        "turns": TURNS,
    }


def _likely_cards(state: State, index: CardIndex) -> dict[str, list[CodedCard]]:
    """Returns the cards that could be played now, in groups. Nothing is known of the piles."""
    decks = {"pick": "talent", "draw": "talent", "announce": "scripts", "set-up": "scripts"}
    deck, studio = (decks | {"event": "events"}).get(state.step), state.studios[state.picker]
    groups: dict[str, list[CodedCard]] = {}
    # A card that was printed in several versions must be told by its ID.
    versions = Counter(card.piece for card in (index.recorded | index.sent).values())
    for card in sorted(index.in_play(deck) if deck else (), key=lambda each: each.name):
        kind = _kind(card).name
        has_room = any(can_post(studio, n, kind, state.settings) for n in range(len(SEASONS)))
        is_allowed = has_room if state.step == "pick" else kind != DIRECTOR
        if is_allowed and card.piece not in state.used and versions[card.piece] < 2:
            groups.setdefault(kind, []).append(card)
    return dict(sorted(groups.items()))


def _summary(state: State) -> Summary:
    winners = [state.players[n] for n in state.outcome.winners] if state.outcome else []
    result = (
        f"{listed(winners)} {'won' if len(winners) == 1 else 'shared the win'}" if winners else ""
    )
    return Summary(listed(state.players), result)


def _kind(card: CodedCard) -> CardKind:
    if card.deck == "events":
        name = "Good news" if card.play.get("points", 0) > 0 else "Bad news"
    else:
        name = {"scripts": "Script", "twists": "Twist"}.get(card.deck) or str(card.play.get("role"))
    return CardKind(name, name.lower().replace(" ", "-"))


def _card_results(state: State) -> list[CardResult]:
    winners = state.outcome.winners if state.outcome else ()
    return [
        CardResult(card.piece, card.name, (seat in winners) / len(winners) - 1 / len(state.players))
        for seat, studio in enumerate(state.studios if winners else ())
        for film in studio
        for card in film.cards
        if card.piece
    ]


PAGES = GamePages(
    Path(__file__).parent,
    set_up=_set_up,
    moves=_moves,
    view=_view,
    summary=_summary,
    export=sheets,
    card_kind=_kind,
    places=places,
    card_results=_card_results,
    describe=describe,
    played_card=played,
    typed_card=any_twist,
    superseded=superseded,
    score_page=ScorePage("Score a film", Route(films.show, films.change)),
    routes={
        "studios/(?P<player>[0-9]{1,9})": Route(films.show, films.change),
        "studios/(?P<player>[0-9]{1,9})/version": Route(films.version),
    },
    upgrades={2: move_studios_into_games},
)
