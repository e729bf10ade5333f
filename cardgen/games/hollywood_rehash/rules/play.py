"""The rules of play: `apply` gives the next state, or refuses with the rule that was broken."""

from collections.abc import Callable
from typing import Any

from cardgen.games.hollywood_rehash.rules import moves
from cardgen.games.hollywood_rehash.rules.cards import (
    DIRECTOR,
    ROLES,
    SEASONS,
    USUAL_CAST,
    PlayedCard,
    Script,
    Talent,
    Twist,
)
from cardgen.games.hollywood_rehash.rules.ending import judge
from cardgen.games.hollywood_rehash.rules.film import (
    Film,
    can_pair,
    cast_sizes,
    faults,
    missing_values,
    pairing_rule,
)
from cardgen.games.hollywood_rehash.rules.state import CAST_IN_ALL, State, Step, Studio, can_post
from cardgen.play.illegal import IllegalError, require

_DUE = {
    Step.SET_UP: "The draft has not begun",
    Step.DEAL: "A taken card is replaced at once: fill the pool first",
    Step.PICK: "It is time for a pick",
    Step.LEAK: "A film's first card reveals its twist: turn it up first",
    Step.ANNOUNCE: "A film's second card reveals its script: turn it up first",
    Step.EVENT: "The draft is over, and events are being placed",
    Step.SHOW: "Every studio is shown before any score",
    Step.TOSS: "A toss decides who draws first",
    Step.DRAW: "A tied player must draw an extra card",
    Step.OVER: "The game is over",
}


def apply(state: State, move: moves.Move) -> State:
    rule, steps = _RULES[type(move)]
    if state.step not in steps:
        raise IllegalError(_DUE[state.step])
    return rule(state, move)


def _with_studio(state: State, player: int, studio: Studio) -> tuple[Studio, ...]:
    return (*state.studios[:player], studio, *state.studios[player + 1 :])


def _with_film(state: State, player: int, season: int, film: Film) -> tuple[Studio, ...]:
    studio = state.studios[player]
    return _with_studio(state, player, (*studio[:season], film, *studio[season + 1 :]))


def _film(state: State, player: int, season: int) -> Film:
    require(0 <= player < len(state.players), "There is no such player")
    require(0 <= season < len(SEASONS), "The seasons are spring, summer and fall")
    return state.studios[player][season]


def _using(state: State, card: PlayedCard) -> frozenset[str]:
    if card.piece in state.used:
        raise IllegalError(f"{card.name} ({card.label}) is already in play{_holder(state, card)}")
    if isinstance(card, Twist) and card.copies:
        twists = [film.twist.name for studio in state.studios for film in studio if film.twist]
        every = f"All {card.copies} {card.name} twists are already in play"
        require(twists.count(card.name) < card.copies, every)
    return state.used | {card.piece} if card.piece else state.used


def _holder(state: State, card: PlayedCard) -> str:
    for name, studio in zip(state.players, state.studios, strict=True):
        for season, film in zip(SEASONS, studio, strict=True):
            if any(held.piece == card.piece for held in film.cards):
                return f", in {name}'s {season} film"
    return ""


def _taking(state: State, card: Talent) -> State:
    used = _using(state, card)
    if state.pool is None:
        return state._replace(used=used)
    if card not in state.pool:
        raise IllegalError(f"{card.name} ({card.label}) is not in the pool")
    place = state.pool.index(card)
    return state._replace(used=used, pool=state.pool[:place] + state.pool[place + 1 :])


def _scorable(film: Film) -> Film:
    if missing := missing_values(film.talent, film.genres):
        raise IllegalError(missing[0])
    return film


def _check_script(state: State, script: Script) -> None:
    is_allowed = script.piece or state.settings.name_your_own_films
    require(is_allowed, "A film needs a script card, unless Name Your Own Films is on")


def _onward(state: State) -> State:
    """Works out what the game waits for next."""
    film = state.latest_film
    if film.talent and (
        not film.twist or (film.script and not can_pair(film.script, film.twist, state.settings))
    ):
        return state._replace(step=Step.LEAK)
    if len(film.talent) > 1 and not film.script:
        return state._replace(step=Step.ANNOUNCE)
    if not state.is_drafted:
        step = Step.DEAL if state.gaps() else Step.PICK
        return state if step is state.step else state._replace(step=step)
    if state.event_turns:
        return state._replace(step=Step.EVENT)
    outcome = judge(state.players, state.studios, state.tie_breaks)
    if outcome.waiting is None:
        step = Step.OVER
    elif outcome.waiting.drawer is None:
        step = Step.TOSS
    else:
        step = Step.DEAL if state.gaps() else Step.DRAW
    return state._replace(step=step, outcome=outcome)


def _lay_face_up(state: State, move: moves.LayFaceUp) -> State:
    require(not _film(state, move.player, move.season).script, "That film's script is already up")
    _check_script(state, move.script)
    studios = _with_film(state, move.player, move.season, Film(move.script, is_face_up=True))
    return state._replace(studios=studios, used=_using(state, move.script))


def _begin(state: State, move: moves.Begin) -> State:
    _film(state, move.first, 0)
    order = [(move.first + n) % len(state.players) for n in range(len(state.players))]
    earned = [sum(film.is_face_up for film in studio) for studio in state.studios]
    steps = {"forward": (1, 1, 1), "backward": (-1, -1, -1), "snake": (-1, 1, -1)}
    laps = enumerate(steps[state.settings.event_order])
    turns = tuple(p for lap, step in laps for p in order[::step] if earned[p] > lap)
    return _onward(state._replace(first=move.first, event_turns=turns))


def _deal(state: State, move: moves.Deal) -> State:
    card, pool = move.card, state.pool or ()
    if card.piece in state.used or card.piece in [other.piece for other in pool]:
        raise IllegalError(f"{card.name} ({card.label}) has already been dealt")
    if card.role not in state.gaps():
        raise IllegalError(f"The pool needs no {card.role.lower()} now")
    return _onward(state._replace(pool=(*pool, card)))


def _pile_empty(state: State, move: moves.PileEmpty) -> State:
    require(move.role in ROLES, "The piles are actors, actresses and directors")
    return _onward(state._replace(empty_piles=state.empty_piles | {move.role}))


def _forget_pool(state: State, _: moves.ForgetPool) -> State:
    return _onward(state._replace(pool=None))


def _pick(state: State, move: moves.Pick) -> State:
    player, card, season = move
    film = _film(state, player, season)
    if player != state.picker:
        raise IllegalError(f"It is {state.players[state.picker]}'s turn")
    state = _taking(state, card)
    if not can_post(state.studios[player], season, card.role, state.settings):
        if card.role == DIRECTOR:
            rule = "already has its director"
        elif state.settings.free_cast_size:
            rule = "can't take another actor: the nine must split 3-3-3, 2-3-4 or 2-2-5"
        else:
            rule = f"already has its {USUAL_CAST} actors"
        raise IllegalError(f"The {SEASONS[season]} film {rule}")
    _scorable(Film(film.script, film.twist, (card,)))
    studios = _with_film(state, player, season, film._replace(talent=(*film.talent, card)))
    return _onward(state._replace(studios=studios, picks=state.picks + 1, latest=(player, season)))


def _leak(state: State, move: moves.Leak) -> State:
    film = state.latest_film
    if film.twist and film.script and not can_pair(film.script, move.twist, state.settings):
        raise IllegalError(f"{pairing_rule(film.script, move.twist)}: turn the next twist")
    studios = _with_film(state, *state.latest, _scorable(film._replace(twist=move.twist)))
    return _onward(state._replace(studios=studios, used=_using(state, move.twist)))


def _announce(state: State, move: moves.Announce) -> State:
    _check_script(state, move.script)
    film = _scorable(state.latest_film._replace(script=move.script, remake_title=move.title))
    studios = _with_film(state, *state.latest, film)
    return _onward(state._replace(studios=studios, used=_using(state, move.script)))


def _discard_event(state: State, move: moves.DiscardEvent | moves.PlaceEvent) -> State:
    due = state.event_turns[0]
    require(move.player == due, f"It is {state.players[due]}'s turn to place an event")
    return _onward(state._replace(event_turns=state.event_turns[1:]))


def _place_event(state: State, move: moves.PlaceEvent) -> State:
    film = _film(state, move.target, move.season)
    if move.event.points > 0:
        require(move.target == move.player, "A positive event goes on one of your own films")
    else:
        require(move.target != move.player, "A negative event goes on an opponent's film")
    film = film._replace(events=(*film.events, move.event))
    studios = _with_film(state, move.target, move.season, film)
    return _discard_event(state._replace(studios=studios, used=_using(state, move.event)), move)


def _withdraw(state: State, move: moves.Withdraw) -> State:
    _film(state, move.player, 0)
    held = {card.piece for film in state.studios[move.player] for card in film.cards}
    studios = _with_studio(state, move.player, (Film(),) * len(SEASONS))
    return state._replace(studios=studios, used=state.used - held)


def _lay_out(state: State, move: moves.LayOut) -> State:
    """A studio that changes after it was confirmed must be confirmed again."""
    require(len(move.films) == len(SEASONS), "A studio has three films")
    others = (each for each in state.laid_out if each.player != move.player)
    return _withdraw(state, moves.Withdraw(move.player))._replace(laid_out=(*others, move))


def _show(state: State, move: moves.Show) -> State:
    cards = tuple(tuple(film.cards) for film in move.films)
    state = _lay_out(state, moves.LayOut(move.player, cards))
    for season, film in zip(SEASONS, move.films, strict=True):
        if broken := faults(film.cards, state.settings, cast_sizes(state.settings)):
            raise IllegalError(f"{season.title()}: {broken[0].rule}")
        assert film.script
        _check_script(state, film.script)
        for card in film.cards:
            state = state._replace(used=_using(state, card))
    cast = sum(film.cast_size for film in move.films)
    require(cast == CAST_IN_ALL, f"A studio has {CAST_IN_ALL} actors in all, and this has {cast}")
    lucky = sum(event.points > 0 for film in move.films for event in film.events)
    require(lucky <= len(SEASONS), "A studio can't have more than three positive events")
    return state._replace(studios=_with_studio(state, move.player, move.films))


def _reveal(state: State, _: moves.Reveal) -> State:
    for name, studio in zip(state.players, state.studios, strict=True):
        require(studio[0].talent, f"{name}'s studio has not been shown")
    films = [film for studio in state.studios for film in studio]
    require(
        sum(len(f.events) for f in films) <= len(films), "There is at most one event per script"
    )
    return _onward(state._replace(picks=sum(len(film.talent) for film in films)))


def _tie_break(state: State, move: moves.TieBreak) -> State:
    assert state.outcome and state.outcome.waiting
    waiting = state.outcome.waiting
    if isinstance(move, moves.Toss):
        require(move.first in waiting.players, "Only the tied players toss")
    elif isinstance(move, moves.Draw):
        assert waiting.drawer is not None
        require(move.player == waiting.drawer, f"{state.players[waiting.drawer]} draws next")
        require(move.card.role != DIRECTOR, "The extra card is an actor or an actress")
        _scorable(state.studios[move.player][waiting.season]._replace(talent=(move.card,)))
        state = _taking(state, move.card)
    else:
        left = [card for card in state.pool or () if card.role != DIRECTOR]
        require(not left, "There are still actors in the pool")
    return _onward(state._replace(tie_breaks=(*state.tie_breaks, move)))


_RULES: dict[type, tuple[Callable[[State, Any], State], tuple[Step, ...]]] = {
    moves.LayFaceUp: (_lay_face_up, (Step.SET_UP,)),
    moves.Begin: (_begin, (Step.SET_UP,)),
    moves.Deal: (_deal, (Step.DEAL,)),
    moves.PileEmpty: (_pile_empty, (Step.DEAL,)),
    moves.ForgetPool: (_forget_pool, (Step.DEAL, Step.PICK, Step.DRAW)),
    moves.Pick: (_pick, (Step.PICK,)),
    moves.Leak: (_leak, (Step.LEAK,)),
    moves.Announce: (_announce, (Step.ANNOUNCE,)),
    moves.PlaceEvent: (_place_event, (Step.EVENT,)),
    moves.DiscardEvent: (_discard_event, (Step.EVENT,)),
    moves.LayOut: (_lay_out, (Step.SHOW,)),
    moves.Show: (_show, (Step.SHOW,)),
    moves.Withdraw: (_withdraw, (Step.SHOW,)),
    moves.Reveal: (_reveal, (Step.SHOW,)),
    moves.Toss: (_tie_break, (Step.TOSS,)),
    moves.Draw: (_tie_break, (Step.DRAW,)),
    moves.OutOfCards: (_tie_break, (Step.TOSS, Step.DRAW)),
}
