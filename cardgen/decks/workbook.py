"""One workbook is one game. It is read in steps: its own sheets, its decks, then its checks."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from typing import Any

from cardgen.decks import deck_names, pools, rulebook_file
from cardgen.decks.about import about_the_game
from cardgen.decks.boards import as_board
from cardgen.decks.card_icons import icons_file, with_icons
from cardgen.decks.card_types import type_files, with_types
from cardgen.decks.checks_sheet import apply_checks
from cardgen.decks.context import WorkbookContext
from cardgen.decks.deck_list import DeckList, check_file_names, list_decks
from cardgen.decks.facts import GameFacts
from cardgen.decks.game_sheet import read_settings
from cardgen.decks.keywords_sheet import read_keywords
from cardgen.decks.kinds import PieceKind
from cardgen.decks.languages import translated
from cardgen.decks.model import Deck, GameData
from cardgen.decks.odds_sheet import read_questions
from cardgen.decks.own_sheets import CHECKS_HEADINGS, OwnSheets, read_own_sheets
from cardgen.decks.plain.deck import PlainSource, plain_deck
from cardgen.decks.plain.picture_guesses import CardShape, Pictures
from cardgen.decks.plain.working_sheets import doubts_on_sheets
from cardgen.decks.settings import DeckSetting, DeckSettings
from cardgen.decks.validator import CellValidator
from cardgen.decks.workbook_reader import WorkbookReader
from cardgen.names import normalised
from cardgen.play.game import AnyGame
from cardgen.problems import Problem, ProblemError, warning
from cardgen.references import VALUE
from cardgen.registry import game_for_any_workbook, installed_games
from cardgen.sheets.limits import MOST_DECKS
from cardgen.sheets.workbook import Workbook


def read_game(workbook: Workbook, wanted: Sequence[str], context: WorkbookContext) -> GameData:
    """Returns the game, with the wanted decks or else all. Problems are collected, not raised."""
    validator, language = CellValidator([]), context.options.language
    try:
        own, listed, rules = _contents(workbook, wanted, context, validator)
        game = _empty_game(workbook, own, listed, rules, context, validator)
    except ProblemError as error:
        return GameData(workbook.path.stem, problems=[*validator.problems, error.problem])
    asked = {deck.name for name in wanted for deck in listed.called(name)}
    chosen = [listed.settings[name] for name in game.deck_names if not wanted or name in asked]
    check_file_names(chosen, workbook, validator)
    game = replace(game, decks=_decks(workbook, game, rules, listed, chosen, context))
    game = replace(game, pictures=workbook.pictures, problems=_checked(game, listed))
    if not wanted:
        skipped = context.skip_sheets.entries if context.skip_sheets else ()
        game.problems += doubts_on_sheets(game.decks.values(), skipped, workbook.place)
        notes, slips = pools.rows_in_no_deck(game.decks.values())
        game.notes += notes
        game.problems += slips
    if not listed.settings and not wanted:
        hint = "put a header row and a row per card on a sheet"
        game.problems.append(Problem("this workbook has no cards", workbook.place, hint))
    game = translated(game, language) if language else game
    boards = (deck for deck in game.decks.values() if deck.kind is PieceKind.BOARD)
    game.decks.update({deck.name: as_board(deck, context.find_picture) for deck in [*boards]})
    facts = GameFacts(game, lambda: read_game(workbook, (), context) if wanted else game)
    for deck in game.decks.values():
        deck.references = None if deck.markup is False else facts
    if game.keywords:
        game.keywords.keep_whole(facts.card_names)
    return game


def rules_to_play(game: GameData) -> AnyGame | None:
    """Play Columns alone give codes, but nothing to referee or simulate."""
    rules = installed_games().get(game.rules)
    is_unscored = rules and rules.is_for_any_workbook and "Scoring" not in game.own_sheets
    return None if is_unscored else rules


def rules_of(workbook: Workbook, context: WorkbookContext) -> str | None:
    """Returns the name of its rules, without reading a card. With no decks, it returns None."""
    _, listed, rules = _contents(workbook, (), context, CellValidator([]))
    if not listed.settings:
        return None
    return rules.name if rules else ""


def _contents(
    workbook: Workbook, wanted: Sequence[str], context: WorkbookContext, validator: CellValidator
) -> tuple[OwnSheets, DeckList, AnyGame | None]:
    own = read_own_sheets(workbook, validator)
    general = game_for_any_workbook() if "Scoring" in own.tables else None
    listed = list_decks(workbook, own, own.rules or general, wanted, context, validator)
    return own, listed, own.rules or _rules_for_codes(own, listed)


def _rules_for_codes(own: OwnSheets, listed: DeckList) -> AnyGame | None:
    is_coded = any(DeckSetting.PLAY_COLUMNS in deck.given for deck in listed.settings.values())
    return game_for_any_workbook() if is_coded or "Scoring" in own.tables else None


def _empty_game(
    workbook: Workbook,
    own: OwnSheets,
    listed: DeckList,
    rules: AnyGame | None,
    context: WorkbookContext,
    validator: CellValidator,
) -> GameData:
    """Returns the game with all but its decks."""
    options, cells = context.options, own.settings
    titles = [cells["title"][1]] if "title" in cells else []
    title = validator.text(titles[0], "the title", required=False) if titles else ""
    names = (workbook.path.stem, *reversed(listed.memory.former_names))
    rulebook = rulebook_file.find_rulebook(workbook.path, names, cells, options.language)
    printed = cache(lambda: rulebook_file.settings_named_in(rulebook) | _named_in_cells(workbook))
    keywords = own.tables.get("Keywords")
    last = rules.rules_deck if rules and rules.is_for_any_workbook else None
    return GameData(
        title or context.title or workbook.path.stem,
        rules.name if rules else "",
        read_settings(
            cells, rules.settings if rules else {}, validator, lambda key: key in printed()
        ),
        cells,
        deck_names=sorted(listed.settings, key=lambda name: name == last),
        listed=listed,
        problems=validator.problems,
        cells=titles,
        about=about_the_game(cells, rules, validator),
        own_sheets={n: own.tables[n] for n in ("Checks", "Scoring", "Odds") if n in own.tables},
        rulebook=rulebook,
        is_draft=options.is_draft,
        address=options.address,
        keywords=read_keywords(keywords, options.language, validator) if keywords else None,
    )


def _named_in_cells(workbook: Workbook) -> set[str]:
    """Returns the key of each setting that some cell prints."""
    found: set[str] = set()
    for name in workbook.sheets:
        with suppress(ProblemError):  # Its deck says why it can't be read.
            rows = workbook.sheet(name).grid.values()
            texts = (cell.text for row in rows for cell in row.values() if "{{" in cell.text)
            found.update(normalised(each) for text in texts for each in VALUE.findall(text))
    return found


def _decks(
    workbook: Workbook,
    game: GameData,
    rules: AnyGame | None,
    listed: DeckList,
    chosen: Sequence[DeckSettings],
    context: WorkbookContext,
) -> dict[str, Deck]:
    """Returns the chosen decks. A game's rules read theirs, and may need all that have codes."""
    if len(listed.settings) > MOST_DECKS:
        message = f"this has {len(listed.settings):,} decks, and the limit is {MOST_DECKS}"
        raise ProblemError(message, workbook.place, "split it into several workbooks")
    designs = _designs(listed, context)

    def plain(settings: DeckSettings, rules_name: str = "") -> Deck:
        source = _source(settings, designs[settings.name], listed, context, game.settings)
        return plain_deck(workbook, source, rules_name)

    if rules and rules.is_for_any_workbook:
        coded = (
            each for each in listed.settings.values() if DeckSetting.PLAY_COLUMNS in each.given
        )
        game.decks.update({each.name: plain(each, rules.name) for each in coded})
    if rules and chosen:
        rules.read(WorkbookReader(workbook, game, listed.settings))
    decks = {}
    for settings in chosen:
        deck = game.decks.get(settings.name) or plain(settings)
        for old in (
            old for old, new in listed.renamed.items() if new == deck.name and deck.reading
        ):
            assert deck.reading
            deck.reading.notes.insert(0, f"took this deck for {old}, renamed")
        markup = context.options.markup
        design = designs[settings.name]
        deck = replace(
            deck,
            design=design,
            box=f"{design}-box.xml" if context.find_layout(f"{design}-box.xml") else "",
            settings=settings,
            origin=settings.place_of(DeckSetting.FRONT, DeckSetting.BACK),
            on_table=settings.on_table or deck.on_table,
            deal=settings.deal or deck.deal,
            secret=settings.secret or deck.secret,
            markup=settings.markup if markup is None else markup,
            designs=max((card.number for card in deck.cards), default=1),
        )
        earlier = deck_names.memory_of(settings.name, settings.sheet, listed.memory)
        deck = with_types(deck, earlier, set(designs.values()) - {design}, context)
        icons = context.find_layout(icons_file(design))
        decks[settings.name] = with_icons(deck, icons, _pictures(settings, True, context))
    return decks


def _designs(listed: DeckList, context: WorkbookContext) -> dict[str, str]:
    """Returns the name that each deck's own layouts have or would have, without -front.xml."""
    usual = {n: deck_names.usual_design(each.workbook, n) for n, each in listed.settings.items()}

    def has_front(design: str) -> bool:
        return bool(context.find_layout(f"{design}-front.xml"))

    def design_of(settings: DeckSettings) -> str:
        remembered = deck_names.memory_of(settings.name, settings.sheet, listed.memory).design
        if pools.shares_the_design(settings) and not has_front(usual[settings.name]):
            return _design_of_pool(settings, listed, context)
        moved = [
            *deck_names.moved_designs(settings.workbook, listed.memory),
            *context.other_designs,
        ]
        taken = [each for each in moved if each != remembered]
        has_files = partial(_has_files, settings=settings, context=context)
        return deck_names.design_of(usual[settings.name], remembered, taken, has_front, has_files)

    return {name: design_of(settings) for name, settings in listed.settings.items()}


def _design_of_pool(settings: DeckSettings, listed: DeckList, context: WorkbookContext) -> str:
    """Its decks' layouts are named after their sheet, unless they had others before."""
    sharing = [each.name for each in settings.pool if each.size == settings.size]
    decks = listed.memory.decks
    remembered = [decks[name].design for name in (settings.name, *sharing) if name in decks]
    # What another deck has under its own name is that deck's, unless this one has had it too.
    others = {deck_names.usual_design(settings.workbook, name) for name in sharing}
    designs = [*remembered[:1], *(each for each in remembered if each not in others)]
    kept = (design for design in designs if design and _has_files(design, settings, context))
    return next(kept, deck_names.usual_design(settings.workbook, settings.sheet))


def _has_files(design: str, settings: DeckSettings, context: WorkbookContext) -> bool:
    names = (f"{design}-front.xml", f"{design}-back.xml", icons_file(design))
    has_types = DeckSetting.LAYOUT_COLUMN in settings.given and type_files(design, (), context)
    return bool(has_types) or any(map(context.find_layout, names))


def _pictures(settings: DeckSettings, is_designed: bool, context: WorkbookContext) -> Pictures:
    """A deck that has a layout of its own prints its pictures as that layout says."""
    if is_designed:
        return Pictures(context.find_picture, lambda *_: CardShape.UNLIKE)
    return Pictures(context.find_picture, partial(context.shape_of, settings.size))


def _source(
    settings: DeckSettings,
    design: str,
    listed: DeckList,
    context: WorkbookContext,
    values: Mapping[str, Any],
) -> PlainSource:
    memory = deck_names.memory_of(settings.name, settings.sheet, listed.memory)
    has_front = bool(context.find_layout(f"{design}-front.xml"))
    is_designed = has_front or DeckSetting.FRONT in settings.given
    others = (
        d for d in listed.settings.values() if d is not settings and d.sheet == settings.sheet
    )
    neighbours = [
        (deck, deck_names.memory_of(deck.name, deck.sheet, listed.memory))
        for deck in others
        if deck.cells and deck.cells != settings.cells
    ]
    return PlainSource(
        settings,
        memory,
        design,
        _has_files(design, settings, context),
        is_designed,
        bool(context.find_layout(f"{design}-back.xml")),
        neighbours,
        _pictures(settings, is_designed, context),
        values,
    )


def _checked(game: GameData, listed: DeckList) -> list[Problem]:
    """Returns the game's problems, with those of its Checks and Odds sheets."""
    if "Checks" in game.own_sheets:
        apply_checks(game.own_sheets["Checks"], game, listed.called_or_once_called)
    unanswerable: list[Problem] = []
    read_questions(game, unanswerable)
    return [
        *game.problems,
        *(replace(problem, severity="warning") for problem in unanswerable),
        *_misnamed_checks(game.decks),
        *_headless_game_sheet(game.decks),
    ]


def _misnamed_checks(decks: Mapping[str, Deck]) -> list[Problem]:
    message = "this sheet has the columns of a Checks sheet, and prints as cards"
    return [
        warning(message, table.origin, 'to use its rules, rename the sheet "Checks"')
        for deck in decks.values()
        if (table := deck.table) and all(heading in table for heading in CHECKS_HEADINGS)
    ]


def _headless_game_sheet(decks: Mapping[str, Deck]) -> list[Problem]:
    hint = "to give settings, put a row with Setting and Value above them"
    return [
        warning("this sheet looks like settings, and prints as cards", table.origin, hint)
        for deck in decks.values()
        if (table := deck.table) and normalised(table.origin.sheet) == "game"
        if len(table.columns) == 2 and normalised(table.columns[0].name) in ("title", "rules")
    ]
