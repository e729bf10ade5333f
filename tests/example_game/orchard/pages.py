"""The referee's pages: a form as a set-up, and a tap as moves."""

from pathlib import Path

from cardgen.names import listed
from cardgen.play.card_index import CardIndex
from cardgen.play.rules import Setup
from cardgen.referee.game_pages import GamePages, Summary
from cardgen.referee.request import Request
from orchard.rules import Pick, State


def set_up(request: Request, _: CardIndex) -> Setup:
    return {"players": [name for name in request.texts("player", 24) if name]}


def moves(request: Request, _: State, index: CardIndex) -> list[Pick]:
    card = index.by_code(request.text("code"))
    return [Pick(card.piece, card.play["points"])]


def summary(state: State) -> Summary:
    result = "" if state.winner is None else f"{state.players[state.winner]} won"
    return Summary(listed(state.players), result)


PAGES = GamePages(Path(__file__).parent, set_up, moves, summary)
