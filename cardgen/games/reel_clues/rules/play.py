"""The rules of play: `apply` gives the next state, or refuses with the rule that was broken."""

from collections.abc import Callable
from typing import Any

from cardgen.games.reel_clues.rules import moves
from cardgen.games.reel_clues.rules.state import (
    CLUES,
    DIE,
    GET_A_CLUE,
    LIGHTNING,
    LIGHTNING_ANSWERS,
    MOVIE,
    ODD_ONE,
    PERFORMANCE,
    START,
    STEAL_CHIPS,
    TAKES,
    Round,
    State,
    Step,
    Team,
)
from cardgen.play.illegal import IllegalError, require

_DUE = {
    Step.ROLL_OFF: "Teams first roll to see who starts",
    Step.ROLL: "The round is over: trade, or roll",
    Step.CHOOSE: "On Start the team picks its Take before the card is drawn",
    Step.READY: "The timer has not been started",
    Step.PLAY: "The timer is running: this round must end first",
    Step.STEAL: "The steal must end first",
    Step.OVER: "The game is over",
}


def apply(state: State, move: moves.Move) -> State:
    rule, steps = _RULES[type(move)]
    if state.step not in steps:
        raise IllegalError(_DUE[state.step])
    return rule(state, move)


def _with_team(teams: tuple[Team, ...], index: int, team: Team) -> tuple[Team, ...]:
    return (*teams[:index], team, *teams[index + 1 :])


def _round(state: State) -> Round:
    assert state.round
    return state.round


def _roll(state: State, move: moves.Roll) -> State:
    require(move.value in DIE, "A die shows 1 to 6")
    if state.step == Step.ROLL_OFF:
        return _roll_off(state, (*state.opening_rolls, move.value))
    team = state.teams[state.turn]
    space = (team.space + move.value) % len(state.board)
    take = state.board[space]
    state = state._replace(
        teams=_with_team(state.teams, state.turn, team._replace(space=space)),
        round=Round(state.turn, move.value, take),
        traders=(),
        must_reshuffle=False,
        step=Step.CHOOSE,
    )
    return state if take == START else _next_card(state)


def _roll_off(state: State, rolls: tuple[int, ...]) -> State:
    if len(rolls) < len(state.contenders):
        return state._replace(opening_rolls=rolls, turn=state.contenders[len(rolls)])
    best = tuple(t for t, roll in zip(state.contenders, rolls, strict=True) if roll == max(rolls))
    step = Step.ROLL if len(best) == 1 else Step.ROLL_OFF
    return state._replace(contenders=best, opening_rolls=(), turn=best[0], step=step)


def _next_card(state: State) -> State:
    has_run_out = state.clues_drawn and state.clues_drawn % state.clue_count == 0
    seen = frozenset() if has_run_out else state.clues_seen
    return state._replace(step=Step.READY, clues_drawn=state.clues_drawn + 1, clues_seen=seen)


def _choose(state: State, move: moves.Choose) -> State:
    require(move.take in TAKES, "The Takes are 1 to 5")
    return _next_card(state._replace(round=_round(state)._replace(take=move.take)))


def _draw_clue(state: State, move: moves.DrawClue) -> State:
    require(not _round(state).card, "The card has been drawn, and must be played")
    if move.card.piece in state.clues_seen:
        raise IllegalError(f"Card {move.card.label} has already been used: draw the next")
    seen = state.clues_seen | {move.card.piece}
    return state._replace(round=_round(state)._replace(card=move.card), clues_seen=seen)


def _reuse_clues(state: State, _: moves.ReuseClues) -> State:
    return state._replace(clues_seen=frozenset())


def _second_chance(state: State, _: moves.SecondChance) -> State:
    played = _round(state)
    require(played.take == PERFORMANCE, "Only Take 4 has a second chance")
    require(state.step == Step.READY, "The second chance is taken before the timer starts")
    require(not played.second_chance, "There is one second chance a turn: this card must be played")
    given_up = (*state.history, played._replace(result="given up"))
    again = played._replace(card=None, second_chance=True)
    return _next_card(state._replace(round=again, history=given_up))


def _start_timer(state: State, move: moves.StartTimer) -> State:
    return state._replace(step=Step.PLAY, deadline=move.at + state.settings.timer_seconds)


def _answer(state: State, move: moves.Answer) -> State:
    take = _round(state).take
    if take == LIGHTNING:  # its answers are counted up after the timer
        require(0 <= move.number <= LIGHTNING_ANSWERS, "A Lightning Round has five answers")
        return _end_round(state, "answered" if move.number else "missed", move.number)
    require(move.at <= state.deadline, "The answer must come before the timer ends")
    if state.step == Step.STEAL:
        return _end_round(state, "stolen", STEAL_CHIPS)
    if take == GET_A_CLUE:
        require(1 <= move.number <= CLUES, "Take 1 has five clues")
        return _end_round(state, "answered", CLUES + 1 - move.number)
    return _end_round(state, "answered", state.worth)


def _guess(state: State, move: moves.Guess) -> State:
    played = _round(state)
    if played.take != ODD_ONE or not played.card:
        raise IllegalError("Only Take 5 of a scanned card can be judged")
    require(move.title in played.card.trio, "The odd one is one of the card's three films")
    is_odd = move.title == played.card.answers[ODD_ONE - 1]
    if is_odd and (move.named_link or state.step == Step.PLAY):
        return _answer(state, moves.Answer(move.at))
    return _miss(state, moves.Miss(move.at))


def _miss(state: State, move: moves.Miss) -> State:
    if state.step == Step.STEAL or _round(state).take == LIGHTNING:
        return _end_round(state, "missed", 0)
    return state._replace(step=Step.STEAL, deadline=move.at + state.settings.steal_seconds)


def _foul(state: State, _: moves.Foul) -> State:
    require(_round(state).take != LIGHTNING, "In Take 2 a foul voids one answer: count the others")
    return _end_round(state, "foul", 0)


def _end_round(state: State, result: str, chips: int) -> State:
    reader = state.teams[state.turn]
    teams = _with_team(state.teams, state.turn, reader._replace(turns=reader.turns + 1))
    earner = state.stealer if result == "stolen" else state.turn
    teams = _with_team(teams, earner, teams[earner]._replace(chips=teams[earner].chips + chips))
    return state._replace(
        teams=teams,
        history=(*state.history, _round(state)._replace(result=result, chips=chips)),
        round=None,
        traders=tuple((state.turn + n) % len(teams) for n in range(len(teams))),
        turn=state.stealer,
        step=Step.ROLL,
    )


def _check_trader(state: State, index: int) -> Team:
    require(0 <= index < len(state.teams), "There is no such team")
    team, price = state.teams[index], state.settings.chips_per_card
    require(team.chips >= price, f"A card costs {price} chips, and {team.name} has {team.chips}")
    require(index in state.traders, f"{team.name} can trade again after the next round")
    if state.trader is not None and state.trader != index:
        raise IllegalError(f"{state.teams[state.trader].name} trades first")
    return team


def _keep_chips(state: State, move: moves.KeepChips) -> State:
    _check_trader(state, move.team)
    return state._replace(traders=tuple(team for team in state.traders if team != move.team))


def _trade(state: State, move: moves.Trade) -> State:
    team = _check_trader(state, move.team)
    require(move.kind in state.deck, f"No {move.kind} card is left in the deck")
    require(move.piece not in state.cards_seen, "That card has already been drawn")
    team = team._replace(
        chips=team.chips - state.settings.chips_per_card, cards=(*team.cards, move.kind)
    )
    place = state.deck.index(move.kind)
    state = state._replace(
        teams=_with_team(state.teams, move.team, team),
        deck=state.deck[:place] + state.deck[place + 1 :],
        must_reshuffle=False,
        cards_seen=state.cards_seen | {move.piece} if move.piece else state.cards_seen,
    )
    if not team.needs:
        return state._replace(step=Step.OVER, winner=move.team)
    return state if state.deck else _reshuffle_spares(state)


def _reshuffle_spares(state: State) -> State:
    teams, spares = [], []
    for team in state.teams:
        kept = []
        for kind, count in MOVIE.items():
            held = [kind] * team.cards.count(kind)
            kept += held[:count]
            spares += held[count:]
        teams.append(team._replace(cards=tuple(kept)))
    return state._replace(
        teams=tuple(teams),
        deck=tuple(spares),
        cards_seen=frozenset(),
        reshuffles=state.reshuffles + 1,
        must_reshuffle=True,
    )


_TIMED = (Step.PLAY, Step.STEAL)
_RULES: dict[type, tuple[Callable[[State, Any], State], tuple[Step, ...]]] = {
    moves.Roll: (_roll, (Step.ROLL_OFF, Step.ROLL)),
    moves.Choose: (_choose, (Step.CHOOSE,)),
    moves.DrawClue: (_draw_clue, (Step.READY,)),
    moves.ReuseClues: (_reuse_clues, (Step.READY,)),
    moves.SecondChance: (_second_chance, (Step.READY, Step.PLAY)),
    moves.StartTimer: (_start_timer, (Step.READY,)),
    moves.Answer: (_answer, _TIMED),
    moves.Guess: (_guess, _TIMED),
    moves.Miss: (_miss, _TIMED),
    moves.Foul: (_foul, (Step.PLAY,)),
    moves.Trade: (_trade, (Step.ROLL,)),
    moves.KeepChips: (_keep_chips, (Step.ROLL,)),
}
