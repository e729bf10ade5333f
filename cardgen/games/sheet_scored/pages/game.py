"""A table of players and rounds."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from cardgen.games.sheet_scored import rules
from cardgen.games.sheet_scored.pages import hand
from cardgen.games.sheet_scored.pages.adding import new_cards, typed_card
from cardgen.games.sheet_scored.rules import Move, State
from cardgen.games.sheet_scored.scorer import ARITHMETIC, held, win_shares
from cardgen.names import listed
from cardgen.play.card_index import CardIndex
from cardgen.play.rules import Replay, Setup
from cardgen.problems import ProblemError
from cardgen.referee.context import Route
from cardgen.referee.game_pages import CardResult, GamePages, ScorePage, Summary
from cardgen.referee.request import Request
from cardgen.referee.views import Sheets


def _set_up(request: Request, _: CardIndex) -> Setup:
    players = list(filter(None, request.texts("player", 24))) or ["Player 1", "Player 2"]
    return {"players": players, "arithmetic": ARITHMETIC}


def _moves(request: Request, state: State, index: CardIndex) -> list[Move]:
    match request.text("do"):
        case "done":
            return [rules.Done()]
        case "stop":
            return [rules.Stop()]
        case "remove":
            return [rules.TakeOut(request.text("piece"))]
    number = request.number("version")
    added = new_cards(request, index, state.hand, rules.hands_of(state), number)
    return [
        *(rules.TakeOut(card.piece, is_identified=True) for card in added.identified),
        *map(rules.Add, added.cards),
        *map(rules.Doubt, (*added.notes, *request.texts("note", 600))),
    ]


def _superseded(moves: Sequence[Move]) -> set[int]:
    added, found = dict[str, int](), set[int]()
    for number, move in enumerate(moves):
        if isinstance(move, rules.Add):
            added[move.card.piece] = number
        elif isinstance(move, rules.TakeOut) and move.piece in added:
            found |= {added.pop(move.piece), number}
    return found


def _view(_: Request, state: State, __: CardIndex) -> dict[str, object]:
    try:
        may_pass = all(rule.is_warning for rule in state.scorer.broken(()))
    except ProblemError:  # A rule may divide by the number of cards.
        may_pass = False
    return {"may_pass": may_pass}


def _places(state: State) -> dict[str, str]:
    hands = {**rules.hands_of(state), state.players[len(state.shown)]: state.hand}
    return {card.piece: f"in {name}’s hand" for name, hand in hands.items() for card in hand}


def _summary(state: State) -> Summary:
    winners = listed(state.players[seat] for seat in state.winners)
    result = f"{winners} {'shared the win' if state.winners[1:] else 'won'}"
    return Summary(listed(state.players), result if state.is_over else "")


def _describe(state: State, move: Move) -> str:
    name = state.players[len(state.shown)]
    match move:
        case rules.Add(card):
            return f"{name} showed {card.name}"
        case rules.TakeOut(piece, is_identified):
            if is_identified and any(card.piece == piece for card in state.hand):
                return ""
            card_name = next((card.name for card in state.hand if card.piece == piece), "No card")
            return f"{card_name} was taken out of {name}’s hand"
        case rules.Done():
            return f"{name}’s hand was whole, in round {len(state.rounds) + 1}"
        case rules.Stop():
            return "The game was ended"
    return ""


def _results(state: State) -> Iterator[CardResult]:
    for each in state.rounds:
        shares = win_shares([score.total for score in each.scores], state.settings["lowest_wins"])
        for cards, share in zip(each.hands, shares, strict=True):
            edge = share - 1 / len(shares)
            yield from (CardResult(card.piece, card.name, edge) for card in cards)


def _sheets(replay: Replay[State, Move]) -> Sheets:
    state = replay.state
    lines = [line.name for line in state.scorer.sheet.lines]
    rows = [
        (
            n,
            name,
            score.total,
            *(line.points for line in score.lines),
            listed(c.name for c in cards),
        )
        for n, each in enumerate(state.rounds, 1)
        for name, cards, score in zip(state.players, *each, strict=True)
    ]
    return {"Rounds": [("Round", "Player", "Total", *lines, "Cards"), *rows]}


PAGES = GamePages(
    Path(__file__).parent,
    set_up=_set_up,
    moves=_moves,
    summary=_summary,
    export=_sheets,
    view=_view,
    places=_places,
    describe=_describe,
    played_card=held,
    typed_card=typed_card,
    superseded=_superseded,
    unshown_settings=("hand_size",),
    card_results=_results,
    copies_are_alike=True,
    score_page=ScorePage("Score a hand", Route(hand.show, hand.change)),
)
