"""The rules, as pure functions."""

from typing import NamedTuple

from cardgen.play.codec import MoveCodec
from cardgen.play.illegal import require
from cardgen.play.rules import Rules, Setup


class Pick(NamedTuple):
    piece: str
    points: int


class State(NamedTuple):
    players: tuple[str, ...]
    target: int
    picks: tuple[Pick, ...] = ()

    @property
    def totals(self) -> list[int]:
        count = len(self.players)
        return [sum(pick.points for pick in self.picks[seat::count]) for seat in range(count)]

    @property
    def winner(self) -> int | None:
        return next((seat for seat, total in enumerate(self.totals) if total >= self.target), None)


def start(setup: Setup) -> State:
    require(len(setup["players"]) > 1, "Orchard needs two players")
    return State(tuple(setup["players"]), setup["settings"]["target"])


def apply(state: State, pick: Pick) -> State:
    require(state.winner is None, "The game is over")
    require(all(pick.piece != each.piece for each in state.picks), "That fruit has been picked")
    return state._replace(picks=(*state.picks, pick))


RULES = Rules(start, apply, MoveCodec({"pick": Pick}))
