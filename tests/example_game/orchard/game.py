"""The one object that cardgen takes."""

from pathlib import Path

from cardgen.balance.bots import Bots
from cardgen.decks.cards import CardRow
from cardgen.decks.validator import CellValidator
from cardgen.decks.workbook_reader import WorkbookReader
from cardgen.play.game import Game, GameDeck
from cardgen.play.scoring import CardsToScore, HandScore, ScoreResult, ScoreTable, Scoring
from cardgen.play.settings import Setting
from cardgen.sheets.table import Row
from orchard.bots import simulate
from orchard.pages import PAGES
from orchard.rules import RULES


def read_fruit(row: Row, validator: CellValidator) -> CardRow:
    name = validator.text(row["Name"], "the name")
    points = validator.whole(row["Points"], f"Points for {name}", 1, 9)
    return CardRow(row, name, {"name": name, "points": points or 0})


def read(reader: WorkbookReader) -> None:
    reader.read_cards(reader.new_deck("fruit", "Fruit"), ("Name", "Points"), (), read_fruit)


def score(table: CardsToScore) -> ScoreResult:
    lines = [(card.name, card.play["points"]) for card in table.cards]
    total = sum(points for _, points in lines)
    return ScoreResult([HandScore({"total": total}, [ScoreTable([*lines, ("Total", total)])])])


GAME = Game(
    "orchard",
    decks=[GameDeck("fruit", "Fruit", "orchard/fruit.xml")],
    settings={"target": Setting(10, range(1, 100))},
    read=read,
    score=Scoring(score),
    rules=RULES,
    pages=PAGES,
    bots=Bots(simulate, players=range(2, 4)),
    folder=Path(__file__).parent,
)
