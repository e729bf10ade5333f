"""What every page has at hand: the host, and the games that can be refereed."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from cardgen.play.card_index import CardIndex
from cardgen.play.game import AnyGame
from cardgen.referee.host import Host
from cardgen.referee.request import NotFoundError, Request
from cardgen.referee.views import View


@dataclass(frozen=True)
class RefereeContext:
    host: Host
    games: Mapping[str, AnyGame]

    def game(self, name: str) -> AnyGame:
        if name not in self.games:
            raise NotFoundError("The referee does not know that game.")
        return self.games[name]

    def index(self, name: str, workbook: str = "") -> CardIndex:
        return self.host.index(self.game(name), workbook)


Handler = Callable[[Request, RefereeContext], View]


class Route(NamedTuple):
    get: Handler | None
    post: Handler | None = None
