"""Reading and checking a Reel Clues workbook."""

from functools import partial

from cardgen.games.fields import Fields
from cardgen.games.model import SHEET, Card, Deck, Part
from cardgen.games.plans import Plan
from cardgen.games.reel_clues import clues
from cardgen.games.reel_clues.films import Films
from cardgen.games.reel_clues.state import (
    MOVIE,
    RULES,
    SECOND_CHANCE_CHIPS,
    START,
    STEAL_CHIPS,
    TAKE_CHIPS,
    TAKE_NAMES,
    TAKES,
    TEAMS,
    Settings,
    most_teams,
)
from cardgen.games.rows import Entry
from cardgen.games.ruleset import Reading, Ruleset, sheet_named, sheet_of
from cardgen.names import counted, key, listed, quoted
from cardgen.problems import Problem, warning
from cardgen.sheets.cells import Cell
from cardgen.sheets.table import Row

_MOST_SPACES = 100


def _read(reading: Reading) -> None:
    game, plans = reading.game, reading.plans
    game.variables |= {
        "take_names": TAKE_NAMES,
        "movie": MOVIE,
        "chips": {"take": TAKE_CHIPS, "second_chance": SECOND_CHANCE_CHIPS, "steal": STEAL_CHIPS},
    }
    game.needs = (
        f"a timer for {game.settings['timer_seconds']} seconds; any phone has one",
        "paper and a pencil, for Storyboards",
        "glue or tape, for the board, the die and the pieces",
    )
    _read_clues(
        reading,
        reading.new_deck("clues", "Clue cards", "Both faces show answers: cut without reading"),
    )
    _read_movie_cards(reading, reading.new_deck("make-a-movie", "Make a Movie cards"))
    _read_board(
        reading, reading.new_deck("board", "Board", "Trim and join the tiles as its map shows")
    )
    tokens = reading.new_deck(
        "tokens", "Chips, pieces, die and screen", "Cut on solid lines, fold on dashed ones"
    )
    rules = reading.new_deck("rules", "Rules", "Keep it whole")
    for deck, name in ((tokens, "Chips, pieces and die"), (rules, "Rules")):
        plan = plans[deck.name]
        card = Card(deck.name, name, play=game.settings if deck is rules else {})
        deck.parts.append(Part([card], plan.front, plan.back, plan.size, is_sheet=True))
    screen = Card("screen", "Reader’s screen and cover card")
    tokens.parts.append(Part([screen], f"{RULES}/screen.xml", size=SHEET, is_sheet=True))


def _read_clues(reading: Reading, deck: Deck) -> None:
    fields = Fields(deck.problems)
    films = Films(None, fields)
    with fields.noting():
        sheet = sheet_named(reading.workbook, "Films")
        films = Films(
            reading.table(sheet, ("Title", "Year", "Directors", "Cast"), (), fields), fields
        )
    entries = reading.read_cards(deck, clues.COLUMNS, (), partial(clues.read_clue, films))
    clues.check_variety(entries, fields)


def _movie_card(row: Row, fields: Fields) -> Entry:
    name = fields.text(row["Name"], "the name")
    kind = fields.choice(row["Kind"], f"the kind of {name or 'this card'}", list(MOVIE))
    return Entry(row, name, {"name": name, "kind": kind or "Actor"})


def _read_movie_cards(reading: Reading, deck: Deck) -> None:
    reading.read_cards(deck, ("Kind", "Name"), (), _movie_card)
    kinds = [card.play["kind"] for card in deck.cards]
    teams = most_teams(kinds)
    if deck.table and deck.parts and teams < TEAMS[-1]:
        short = {kind: count * TEAMS[-1] - kinds.count(kind) for kind, count in MOVIE.items()}
        wanted = listed(counted(n, f"{kind} card") for kind, n in short.items() if n > 0)
        can = f"only {teams} teams" if teams in TEAMS else "fewer than 2 teams"
        message = f"{can} can each complete a movie from this deck"
        deck.problems.append(
            warning(message, deck.table.origin, f"add {wanted} for {TEAMS[-1]} teams")
        )


def _take(cell: Cell, fields: Fields) -> int | None:
    takes = {"start": START} | {f"{word}{take}": take for take in TAKES for word in ("", "take")}
    take = takes.get(key(cell.text) if cell.number is None else str(cell.number))
    if take is None and fields.is_sound(cell):
        found = quoted(cell.text) if cell.text else "blank"
        fields.error(cell, f"this space's Take is {found}", "type Start, or a number from 1 to 5")
    return take


def _read_board(reading: Reading, deck: Deck) -> None:
    plan, fields = reading.plans["board"], Fields(deck.problems)
    with fields.noting():
        sheet = sheet_of(reading.workbook, plan)
        table = reading.table(sheet, ("Space", "Take"), (), fields)
        fields.unique((row["Space"] for row in table.rows), "space", str.casefold)
        rows = sorted(
            table.rows, key=lambda row: fields.whole(row["Space"], "the space", 0, 9999) or 0
        )
        takes = [_take(row["Take"], fields) for row in rows]
        starts = [row["Take"] for row, take in zip(rows, takes, strict=True) if take == START]
        if len(starts) > 1:
            fields.error(starts, f"the board has {len(starts)} Starts", "keep exactly one")
        for take in (START, *TAKES):
            if take not in takes and "Take" in table:
                what = f"space for Take {take}" if take else "Start"
                place = table.heading(table.column("Take")).place
                deck.problems.append(Problem(f"the board has no {what}", place, "add one"))
        if len(takes) > _MOST_SPACES:
            message = f"the board has {len(takes)} spaces, and the limit is {_MOST_SPACES}"
            deck.problems.append(Problem(message, sheet.origin, "remove some"))
        elif starts:
            first = takes.index(START)
            spaces = [take for take in takes[first:] + takes[:first] if take is not None]
            board = Card("board", "Board", play={"spaces": spaces})
            deck.parts.append(Part([board], plan.front, plan.back, plan.size))


RULESET = Ruleset(
    RULES,
    (
        Plan("clues", "Clues", f"{RULES}/clue-front.xml", f"{RULES}/clue-back.xml"),
        Plan("make-a-movie", "Make a Movie", f"{RULES}/movie-front.xml", f"{RULES}/movie-back.xml"),
        Plan("board", "Board", f"{RULES}/board.xml", None, (470.0, 345.0)),
        Plan("tokens", "", f"{RULES}/pieces.xml", None, SHEET),
        Plan("rules", "", f"{RULES}/rules-front.xml", f"{RULES}/rules-back.xml", SHEET),
    ),
    Settings()._asdict(),
    {
        "timer_seconds": range(1, 3601),
        "steal_seconds": range(1, 601),
        "chips_per_card": range(1, 31),
    },
    _read,
)
