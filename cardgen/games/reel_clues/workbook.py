"""Reading and checking a Reel Clues workbook."""

from functools import partial

from cardgen.decks.cards import CardRow
from cardgen.decks.model import Card, CardGroup, Deck
from cardgen.decks.validator import CellValidator
from cardgen.decks.workbook_reader import WorkbookReader, sheet_named, sheet_of
from cardgen.games.reel_clues import clues_sheet
from cardgen.games.reel_clues.films_sheet import Films
from cardgen.games.reel_clues.rules.state import (
    MOVIE,
    NAME,
    SECOND_CHANCE_CHIPS,
    START,
    STEAL_CHIPS,
    TAKE_CHIPS,
    TAKE_NAMES,
    TAKES,
    TEAMS,
    most_teams,
)
from cardgen.names import counted, listed, normalised, quoted
from cardgen.play.game import WHOLE_PAGE, Cut, OnTable, Secret, Size
from cardgen.problems import Problem, warning
from cardgen.sheets.cells import Cell
from cardgen.sheets.table import Row

_MOST_SPACES = 100
_CHIPS, _CHIP = 30, Size(25.0, 25.0, Cut.ROUND)


def read_decks(reader: WorkbookReader) -> None:
    game, specs = reader.game, reader.specs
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
    game.pawns, game.dice = ("red", "blue", "green", "orange"), 1
    clues = reader.new_deck("clues", "Clue cards", "Both faces show answers: cut without reading")
    clues.on_table = OnTable.IN_A_BAG
    clues.secret = Secret.YES
    _read_clues(reader, clues)
    _read_movie_cards(reader, reader.new_deck("make-a-movie", "Make a Movie cards"))
    _read_board(
        reader, reader.new_deck("board", "Board", "Trim and join the tiles as its map shows")
    )
    tokens = reader.new_deck(
        "tokens", "Chips, pieces, die and screen", "Cut on solid lines, fold on dashed ones"
    )
    rules = reader.new_deck("rules", "Rules", "Keep it whole")
    chips = [Card("chip", "Chip", copy=n + 1) for n in range(_CHIPS)]
    tokens.parts.append(CardGroup(chips, f"{NAME}/chip.xml", size=_CHIP, title="Chips"))
    for deck, name in ((tokens, "Pieces and die"), (rules, "Rules")):
        spec, is_cut_up = specs[deck.name], deck is tokens
        card = Card(deck.name, name, play={} if is_cut_up else game.settings)
        deck.parts.append(
            CardGroup(
                [card], spec.front, spec.back, spec.size, {}, True, is_only_for_paper=is_cut_up
            )
        )
    screen, layout = Card("screen", "Reader’s screen and cover card"), f"{NAME}/screen.xml"
    tokens.parts.append(
        CardGroup([screen], layout, None, WHOLE_PAGE, {}, True, is_only_for_paper=True)
    )


def _read_clues(reader: WorkbookReader, deck: Deck) -> None:
    validator = CellValidator(deck.problems)
    films = Films(None, validator)
    with validator.collecting_errors():
        sheet = sheet_named(reader.workbook, "Films")
        films = Films(
            reader.table(sheet, ("Title", "Year", "Directors", "Cast"), (), validator), validator
        )
    entries = reader.read_cards(
        deck, clues_sheet.COLUMNS, (), partial(clues_sheet.read_clue, films)
    )
    clues_sheet.check_variety(entries, validator)


def _movie_card(row: Row, validator: CellValidator) -> CardRow:
    name = validator.text(row["Name"], "the name")
    kind = validator.choice(row["Kind"], f"the kind of {name or 'this card'}", list(MOVIE))
    return CardRow(row, name, {"name": name, "kind": kind or "Actor"})


def _read_movie_cards(reader: WorkbookReader, deck: Deck) -> None:
    reader.read_cards(deck, ("Kind", "Name"), (), _movie_card)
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


def _take(cell: Cell, validator: CellValidator) -> int | None:
    takes = {"start": START} | {f"{word}{take}": take for take in TAKES for word in ("", "take")}
    take = takes.get(normalised(cell.text) if cell.number is None else str(cell.number))
    if take is None and validator.has_value(cell):
        found = quoted(cell.text) if cell.text else "blank"
        validator.error(
            cell, f"this space's Take is {found}", "type Start, or a number from 1 to 5"
        )
    return take


def _read_board(reader: WorkbookReader, deck: Deck) -> None:
    spec, validator = reader.specs["board"], CellValidator(deck.problems)
    with validator.collecting_errors():
        sheet = sheet_of(reader.workbook, spec)
        table = reader.table(sheet, ("Space", "Take"), (), validator)
        validator.unique((row["Space"] for row in table.rows), "space", str.casefold)
        rows = sorted(
            table.rows, key=lambda row: validator.whole(row["Space"], "the space", 0, 9999) or 0
        )
        takes = [_take(row["Take"], validator) for row in rows]
        starts = [row["Take"] for row, take in zip(rows, takes, strict=True) if take == START]
        if len(starts) > 1:
            validator.error(starts, f"the board has {len(starts)} Starts", "keep exactly one")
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
            deck.parts.append(CardGroup([board], spec.front, spec.back, spec.size))
