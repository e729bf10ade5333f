"""What a designer learns from one game of Hollywood Rehash."""

from collections.abc import Sequence

from cardgen.games.hollywood_rehash.rules import moves
from cardgen.games.hollywood_rehash.rules.cards import SEASONS
from cardgen.games.hollywood_rehash.rules.state import State
from cardgen.play.rules import Replay
from cardgen.referee.views import Sheets


def sheets(replay: Replay[State, moves.Move]) -> Sheets:
    """Points appear only once the table has seen them."""
    state = replay.state
    order = {
        move.card.piece: before.picks + 1
        for before, move in zip(replay.states, replay.moves, strict=False)
        if isinstance(move, moves.Pick)
    }
    picks: list[Sequence[object]] = []
    films: list[Sequence[object]] = []
    for player, (name, studio) in enumerate(zip(state.players, state.studios, strict=True)):
        for season, film in enumerate(studio):
            totals = film.card_totals if state.outcome else [None] * len(film.talent)
            script, twist = (card.name if card else None for card in (film.script, film.twist))
            picks += [
                (
                    order.get(card.piece),
                    name,
                    SEASONS[season],
                    card.label,
                    card.name,
                    card.role,
                    ", ".join(film.genres),
                    total,
                )
                for card, total in zip(film.talent, totals, strict=True)
            ]
            events = "; ".join(f"{event.name} ({event.points:+})" for event in film.events)
            scored = (
                (
                    sum(film.card_totals),
                    film.total,
                    film.is_nominated(state.settings),
                    state.outcome.contests[season].winner == player,
                )
                if state.outcome
                else ()
            )
            face_up = film.is_face_up if order else None
            films.append(
                (name, SEASONS[season], script, twist, film.remake_title, face_up, events, *scored)
            )
    picks.sort(key=lambda row: row[0] if isinstance(row[0], int) else 0)
    contests = state.outcome.contests if state.outcome else ()
    return {
        "Picks": [("Pick", "Player", "Season", "ID", "Name", "Role", "Genres", "Points"), *picks],
        "Scores": [
            (
                "Player",
                "Season",
                "Script",
                "Twist",
                "Remake Title",
                "Face Up",
                "Events",
                "Talent",
                "Total",
                "Nominated",
                "Took Season",
            ),
            *films,
        ],
        "Tie-breaks": [
            ("Contest", "Step"),
            *((c.title, step) for c in contests for step in c.steps),
        ],
    }
