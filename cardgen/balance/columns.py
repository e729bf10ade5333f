"""What is in each deck: the counts and curves of its columns. Copies count."""

from collections import Counter
from statistics import fmean

from cardgen.balance.report import BalanceReport, Counts, ReportSection
from cardgen.decks.copies import usual_column
from cardgen.decks.kinds import USUAL, PieceKind
from cardgen.decks.model import Deck, GameData
from cardgen.decks.roles import Role
from cardgen.names import counted, short_list
from cardgen.sandbox.values import folded
from cardgen.sheets import headings
from cardgen.sheets.cells import Cell

_MOST_VALUES, _LONGEST_VALUE, _MOST_CHARTS = 30, 30, 60


def add_columns(report: BalanceReport, game: GameData) -> None:
    report.json["columns"], room = [], _MOST_CHARTS
    for deck in game.decks.values():
        charts, rows = [], []
        for name, cells in _columns(deck).items():
            counts, numbers = _counts(cells), [c.number for c in cells if c.number is not None]
            is_curve = 2 * len(numbers) >= len(cells)
            is_short = max(map(len, counts)) <= _LONGEST_VALUE and len(counts) <= _MOST_VALUES
            if not (is_curve or (is_short and len(counts) < len(cells))):
                continue
            average = fmean(numbers) if is_curve else None
            blank = len(deck.rows) - len(cells)
            report.json["columns"].append(
                {
                    "deck": deck.name,
                    "column": name,
                    "counts": counts,
                    "blank": blank,
                    "average": average,
                }
            )
            charts += [Counts(name, counts, is_curve)] * (len(counts) > 1)
            words = short_list((f"{value} × {count}" for value, count in counts.items()), 12)
            mean = f"{round(average, 2):.10g}" if average is not None and is_curve else ""
            rows.append((name, words, str(blank or ""), mean))
        if rows:
            shown, room = charts[:room], max(0, room - len(charts))
            thing = "space" if deck.kind is PieceKind.BOARD else USUAL[deck.kind].thing
            words = f"{counted(len(deck.rows), thing)}, with their copies."
            header = ("Column", "Values × cards", "Blank", "Average")
            report.sections.append(
                ReportSection(f"The deck: {deck.title}", words, [*shown], header, [*rows])
            )


def _columns(deck: Deck) -> dict[str, list[Cell]]:
    if not deck.table:
        return {}
    table, reading = deck.table, deck.reading
    usual = None if reading else usual_column(table, table.columns)
    no_values = (Role.COPIES, Role.NAME, Role.SKIP, Role.ART, Role.FACE, Role.ICON)
    apart = reading.roles.all(*no_values) if reading else [usual]
    rows = deck.rows
    found = {
        column.name: [cell for row in rows if (cell := row.at(column)).text]
        for column in table.columns
        if column not in apart and column.name.casefold() not in ("id", "note", "notes")
        if not headings.says(column.name, "art", "private", "copies")
    }
    return {name: cells for name, cells in found.items() if cells}


def _counts(cells: list[Cell]) -> dict[str, int]:
    """Numbers in their order, then words, the commonest first."""
    spellings: dict[object, Cell] = {}
    counts = Counter(spellings.setdefault(folded(c.text), c).text for c in cells)
    firsts = sorted(
        spellings.values(), key=lambda c: (c.number is None, c.number or 0, -counts[c.text])
    )
    return {cell.text: counts[cell.text] for cell in firsts}
