"""One workbook is one game: this reads it, with whichever rules its Game sheet names."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from cardgen.decks.checks_sheet import apply_checks
from cardgen.decks.deck_list import check_file_names, named_decks, with_plain_sheets
from cardgen.decks.game_sheet import read_settings, setting_cells
from cardgen.decks.keywords_sheet import keywords_table, read_keywords
from cardgen.decks.languages import translate
from cardgen.decks.model import GameData
from cardgen.decks.odds_sheet import read_questions
from cardgen.decks.plain.deck import plain_deck
from cardgen.decks.players import Owned, keep_for
from cardgen.decks.reserved_sheets import reserved_sheet
from cardgen.decks.specs import (
    ALSO_CALLED,
    PLAY_COLUMNS,
    SETTINGS,
    DeckSettings,
    StatedRole,
    specs_called,
)
from cardgen.decks.validator import CellValidator
from cardgen.decks.workbook_reader import WorkbookReader
from cardgen.names import matching, normalised
from cardgen.play.game import AnyGame
from cardgen.printing.rulebook import source
from cardgen.printing.tuck_box import Stock, box_deck
from cardgen.problems import Problem, ProblemError, raise_first, warning
from cardgen.registry import game_for_any_workbook, game_names, installed_games, load_game
from cardgen.sheets.cells import Cell
from cardgen.sheets.table import Table
from cardgen.sheets.workbook import Workbook

BOX, RULEBOOK = "box", "rulebook"
_TELLING_SHEETS = 3
"""Fewer of a game's sheet names can be in any workbook by chance."""
_ODDS = ("Deck", "Draw", "Question")
_SCORING = (("Line", "Points"), ("For Each", "Text"))
_CHECKS = ("Rule", "Deck", "Message")


@dataclass(frozen=True)
class DeckOptions:
    """What is said about decks outside their workbook."""

    settings: Sequence[DeckSettings] = ()
    """From cardgen.toml."""
    roles: Sequence[StatedRole] = ()
    """From --column."""
    language: str = ""
    markup: bool | None = None
    is_draft: bool = False
    """Whether placeholders stand in for art that is not there yet."""
    address: str = ""
    players: int | None = None
    owned: Owned = ()
    """With `players`, the cards to keep rather than choose others like them."""
    box: bool | None = None
    stock: Stock = field(default_factory=Stock)


NO_OPTIONS = DeckOptions()


def read_game(
    workbook: Workbook, wanted: Sequence[str] = (), options: DeckOptions = NO_OPTIONS
) -> GameData:
    """The game, with the wanted decks or else all of them. Problems are collected, not raised."""
    game, rules, settings, rulebook = _read_decks(workbook, wanted, options)
    if not game.deck_names:
        return game
    taken = set(map(normalised, game.deck_names))
    box, book = (f"{name} pages" if name in taken else name for name in (BOX, RULEBOOK))
    is_box_asked = any(matching(name, [box]) for name in wanted)
    has_box = bool(rules and rules.has_box) if options.box is None else options.box
    game.deck_names += [book] * bool(rulebook) + [box] * (has_box or is_box_asked)
    wants_book = rulebook and (not wanted or any(matching(name, [book]) for name in wanted))
    wants_box = is_box_asked or (has_box and not wanted)
    # A game's rules share cards out across all its decks, whichever are printed.
    needs_all = wants_book or (wants_box and not game.decks) or (options.players and rules)
    whole = _read_decks(workbook, (), options)[0] if wanted and needs_all else game
    game.variables, extras = whole.variables, []
    if rulebook and wants_book:
        extras.append(source.rulebook_deck(book, rulebook, source.GameFacts(whole, settings)))
    if options.players and (game.decks or wants_box):
        before, fewer = len(whole.problems), rules.fewer_players if rules else None
        keep_for(options.players, whole, fewer, options.owned, workbook.place)
        game.decks = {name: whole.decks.get(name, deck) for name, deck in game.decks.items()}
        game.players = whole.players
        game.problems += whole.problems[before:] if whole is not game else []
    if wants_box:
        extras.append(
            box_deck(box, (game.decks or whole.decks).values(), options.stock, workbook.place)
        )
    game.decks |= {deck.name: deck for deck in extras}
    return game


def _read_decks(
    workbook: Workbook, wanted: Sequence[str], options: DeckOptions
) -> tuple[GameData, AnyGame | None, source.Settings, Path | None]:
    """With its rules, its Game sheet's cells, and its rulebook's file."""
    game = GameData(workbook.path.stem, is_draft=options.is_draft, address=options.address)
    validator = CellValidator(game.problems)
    settings = reserved_sheet(workbook, "Game", ("Setting", "Value"), (), validator)
    listing = reserved_sheet(workbook, "Decks", ("Deck",), SETTINGS, validator, ALSO_CALLED)
    checks = reserved_sheet(workbook, "Checks", _CHECKS, ("Severity",), validator)
    cells = setting_cells(settings, validator) if settings else {}
    try:
        rules = _read_game_sheet(workbook, settings, cells, game)
        rulebook = source.find_rulebook(workbook.path, cells, options.language)
    except ProblemError as error:
        game.problems.append(error.problem)
        return game, None, cells, None
    keywords = keywords_table(workbook, validator)
    game.keywords = read_keywords(keywords, options.language, validator) if keywords else None
    odds = reserved_sheet(workbook, "Odds", _ODDS, (), validator, is_strict=True)
    scoring = (
        None if rules else reserved_sheet(workbook, "Scoring", *_SCORING, validator, is_strict=True)
    )
    tables = {"Checks": checks, "Scoring": scoring, "Odds": odds}
    game.own_sheets = {name: table for name, table in tables.items() if table}
    own = {t.origin.sheet for t in (settings, listing, keywords, *tables.values()) if t}
    others = [] if rules else [sheet for sheet in workbook.sheets if sheet not in own]
    general = None if rules else game_for_any_workbook()
    known = rules or (general if scoring else None)
    specs = named_decks(workbook, known, listing, others, options.settings, validator)
    is_listed = any(spec.is_listed for spec in specs.values())
    if others:
        specs = with_plain_sheets(workbook, others, specs, is_listed, wanted, game)
    for spec in [p for p in specs.values() if not p.is_printed and not matching(p.name, wanted)]:
        if spec.sheet and not rules:
            del specs[spec.name]
            game.skipped_sheets[spec.name] = "its Print setting is no"
    specs = {n: replace(p, roles=(*p.roles, *options.roles)) for n, p in specs.items()}
    coded = [spec for spec in specs.values() if PLAY_COLUMNS in spec.settings]
    if general and (scoring or coded):
        rules, game.rules = general, general.name
        specs = dict(sorted(specs.items(), key=lambda each: each[0] == general.rules_deck))
        game.decks = {spec.name: plain_deck(workbook, spec, game.rules) for spec in coded}
    game.settings = read_settings(
        cells, rules.settings if rules else {}, validator, source.settings_named_in(rulebook)
    )
    game.deck_names = list(specs)
    asked = {spec.name for name in wanted for spec in specs_called(name, specs)}
    chosen = [spec for spec in specs.values() if not wanted or spec.name in asked]
    check_file_names(chosen, workbook, validator)
    if rules and chosen:
        rules.read(WorkbookReader(workbook, game, specs))
    game.decks = {p.name: game.decks.get(p.name) or plain_deck(workbook, p) for p in chosen}
    for spec in chosen:
        deck = game.decks[spec.name]
        deck.origin, deck.on_table = spec.place_of("Front", "Back"), spec.on_table or deck.on_table
        deck.markup = spec.markup if options.markup is None else options.markup
        deck.settings = spec.settings
        deck.designs = max((card.number for card in deck.cards), default=1)
    if checks:
        apply_checks(checks, game, specs)
    read_questions(game, unanswerable := list[Problem]())
    game.problems += [replace(problem, severity="warning") for problem in unanswerable]
    game.problems += _misnamed_checks(game) + _headless_game_sheet(game)
    game.pictures = workbook.pictures
    if options.language:
        translate(game, options.language)
    if not specs and not wanted:
        hint = "put a header row and a row per card on a sheet"
        game.problems.append(Problem("this workbook has no cards", workbook.place, hint))
    return game, rules, cells, rulebook


def _read_game_sheet(
    workbook: Workbook, table: Table | None, cells: Mapping[str, tuple[Cell, Cell]], game: GameData
) -> AnyGame | None:
    validator = CellValidator(game.problems)
    game.setting_places = {name: value.place for name, (_, value) in cells.items()}
    if "title" in cells:
        game.title = validator.text(cells["title"][1], "the title", required=False) or game.title
        game.cells.append(cells["title"][1])
    rules = None
    if "rules" in cells and not cells["rules"][1].is_blank:
        problems: list[Problem] = []
        game.rules = CellValidator(problems).choice(cells["rules"][1], "Rules", game_names()) or ""
        raise_first(problems)
        rules = load_game(game.rules)
    for known in () if rules else installed_games().values():
        sheets = [deck.sheet for deck in known.decks if deck.sheet]
        if len(sheets) >= _TELLING_SHEETS and all(map(workbook.find, sheets)):
            raise ProblemError(
                f"this workbook has the sheets of {known.name}, but names no rules",
                table.origin if table else workbook.place,
                f"on a Game sheet with the columns Setting and Value, set Rules to {known.name}",
            )
    return None if rules and rules.is_for_any_workbook else rules


def _misnamed_checks(game: GameData) -> list[Problem]:
    hint = 'to use its rules, rename the sheet "Checks"'
    return [
        warning(
            "this sheet has the columns of a Checks sheet, and prints as cards", table.origin, hint
        )
        for deck in game.decks.values()
        if (table := deck.table) and all(heading in table for heading in _CHECKS)
    ]


def _headless_game_sheet(game: GameData) -> list[Problem]:
    hint = "to give settings, put a row with Setting and Value above them"
    return [
        warning("this sheet looks like settings, and prints as cards", table.origin, hint)
        for deck in game.decks.values()
        if (table := deck.table) and normalised(table.origin.sheet) == "game"
        if len(table.columns) == 2 and normalised(table.columns[0].name) in ("title", "rules")
    ]
