"""What a designer learns from one game of Reel Clues."""

from collections.abc import Sequence

from cardgen.games.reel_clues import moves
from cardgen.games.reel_clues.state import CLUES, GET_A_CLUE, TAKE_NAMES, Round, State
from cardgen.referee.refereed import Sheets


def sheets(states: Sequence[State], played: Sequence[moves.Move]) -> Sheets:
    state = states[-1]
    names = [team.name for team in state.teams]
    rounds = [
        (
            number,
            names[each.team],
            each.roll,
            each.take,
            each.result,
            each.chips,
            each.card.label if each.card else None,
        )
        for number, each in enumerate(state.history, 1)
    ]
    cards = [
        (
            each.card.label,
            each.take,
            each.card.answers[each.take - 1],
            each.result,
            each.chips,
            _clues_needed(each),
        )
        for each in state.history
        if each.card
    ]
    takes = []
    for take, name in TAKE_NAMES.items():
        results = [each.result for each in state.history if each.take == take]
        takes.append(
            (
                take,
                name,
                len(results),
                *map(results.count, ("answered", "stolen", "missed", "foul", "given up")),
            )
        )
    trades = [
        (
            len(before.history),
            names[move.team],
            move.kind,
            move.kind in before.teams[move.team].needs,
        )
        for before, move in zip(states, played, strict=False)
        if isinstance(move, moves.Trade)
    ]
    return {
        "Teams": [
            ("Team", "Members", "Chips", "Cards"),
            *(
                (team.name, ", ".join(team.members), team.chips, ", ".join(team.cards))
                for team in state.teams
            ),
        ],
        "Rounds": [("Round", "Team", "Roll", "Take", "Result", "Chips", "Card"), *rounds],
        "Clue Cards": [("ID", "Take", "Answer", "Result", "Chips", "Clues Needed"), *cards],
        "Takes": [
            ("Take", "Name", "Cards", "Answered", "Stolen", "Missed", "Fouls", "Given Up"),
            *takes,
        ],
        "Trades": [("After Round", "Team", "Kind", "Needed"), *trades],
    }


def _clues_needed(played: Round) -> int | None:
    return (
        CLUES + 1 - played.chips
        if played.take == GET_A_CLUE and played.result == "answered"
        else None
    )
