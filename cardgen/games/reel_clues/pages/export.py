"""What a designer learns from one game of Reel Clues."""

from collections.abc import Sequence

from cardgen.games.reel_clues.rules import moves
from cardgen.games.reel_clues.rules.state import CLUES, GET_A_CLUE, TAKE_NAMES, Round, State
from cardgen.play.rules import Replay
from cardgen.referee.views import Sheets


def sheets(replay: Replay[State, moves.Move]) -> Sheets:
    state = replay.state
    names = [team.name for team in state.teams]
    rounds: list[Sequence[object]] = []
    for number, each in enumerate(_rounds(state), 1):
        label, is_stolen = each.card.label if each.card else None, each.result == "stolen"
        result, chips = ("missed", 0) if is_stolen else (each.result, each.chips)
        rounds.append((number, names[each.team], each.roll, each.take, result, chips, label))
        if is_stolen:
            thief = names[(each.team + 1) % len(names)]
            rounds.append((number, thief, None, each.take, "stolen", each.chips, label))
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
            len(_rounds(before)),
            names[move.team],
            move.kind,
            move.kind in before.teams[move.team].needs,
        )
        for before, move in zip(replay.states, replay.moves, strict=False)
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


def _rounds(state: State) -> list[Round]:
    """A card that was swapped for a second chance is not a round."""
    return [each for each in state.history if each.result != "given up"]


def _clues_needed(played: Round) -> int | None:
    return (
        CLUES + 1 - played.chips
        if played.take == GET_A_CLUE and played.result == "answered"
        else None
    )
