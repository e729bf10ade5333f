"""One workbook is one game: this reads it, with whichever rules its Game sheet names."""

from collections.abc import Sequence

from cardgen.files import file_name
from cardgen.games import plans as decks_sheet
from cardgen.games.fields import Fields
from cardgen.games.model import Game
from cardgen.games.own_rules import apply_own_rules
from cardgen.games.plain.workbook import plain_deck
from cardgen.games.plans import Plan, read_plan
from cardgen.games.ruleset import Reading, Ruleset, rulesets
from cardgen.games.settings import read_settings, setting_cells
from cardgen.names import key
from cardgen.problems import Place, Problem, ProblemError, raise_first
from cardgen.sheets.cells import place_of
from cardgen.sheets.finding import known_table, lookalikes
from cardgen.sheets.table import Table
from cardgen.sheets.workbook import Workbook

_NOT_DECKS = {"readme", "notes", "instructions"}
_ALSO_CALLED = {
    "layout": "Front",
    "template": "Front",
    "cardsize": "Size",
    "frontlayout": "Front",
    "backlayout": "Back",
    "quantity": "Quantity Column",
    "sheetname": "Sheet",
}
KIT = "kit"


def read_game(workbook: Workbook, wanted: Sequence[str] = ()) -> Game:
    """The game, with the wanted decks or else all of them. Problems are collected, not raised."""
    game = Game(workbook.path.stem)
    fields = Fields(game.problems)
    settings = _own_sheet(workbook, "Game", ("Setting", "Value"), (), fields)
    listing = _own_sheet(workbook, "Decks", *decks_sheet.COLUMNS, fields)
    checks = _own_sheet(workbook, "Checks", ("Rule", "Deck", "Message"), ("Severity",), fields)
    try:
        ruleset = _read_game_sheet(workbook, settings, game, fields)
    except ProblemError as error:
        game.problems.append(error.problem)
        return game
    plans = _plans(ruleset, listing, fields)
    own = {table.origin.sheet for table in (settings, listing, checks) if table}
    asked = {key(name) for name in wanted}
    if not ruleset:
        others = [sheet for sheet in workbook.sheets if sheet not in own]
        is_listed = bool(plans)
        taken = {key(name) for plan in plans.values() for name in (plan.name, plan.sheet)}
        for sheet in others:
            is_usual = not is_listed and workbook.is_visible(sheet) and key(sheet) not in _NOT_DECKS
            if key(sheet) in asked - taken or (is_usual and (asked or _has_rows(workbook, sheet))):
                plans[sheet] = Plan(sheet, sheet)
    game.deck_names = list(plans)
    chosen = [p for p in plans.values() if not asked or asked & {key(p.name), key(p.sheet)}]
    _check_file_names(chosen, workbook, fields)
    if ruleset and chosen:
        ruleset.read(Reading(workbook, game, plans))
    game.decks = {p.name: game.decks.get(p.name) or plain_deck(workbook, p) for p in chosen}
    for plan in chosen:
        if plan.row:
            game.decks[plan.name].origin = place_of(plan.row[side] for side in ("Front", "Back"))
    if checks:
        apply_own_rules(checks, game, plans)
    if not plans and not asked:
        hint = "put a header row and a row per card on a sheet"
        game.problems.append(Problem("this workbook has no cards", workbook.place, hint))
    return game


def _has_rows(workbook: Workbook, sheet: str) -> bool:
    try:
        return len(workbook.grid(sheet)) > 1
    except ProblemError:
        return True  # its deck reports why


def _own_sheet(
    workbook: Workbook, name: str, required: Sequence[str], optional: Sequence[str], fields: Fields
) -> Table | None:
    """One of cardgen's own sheets. A sheet of that name with other columns is the designer's."""
    sheet = workbook.find(name) or (workbook.find("Check") if name == "Checks" else None)
    if sheet is None:
        return None
    grid = workbook.grid(sheet)
    headings = {key(heading) for heading in (*required, *optional)}
    rows = ({key(cell.text) for cell in row.values()} for row in grid.values())
    if not any(key(required[0]) in row and len(headings & row) > 1 for row in rows):
        return None
    table = known_table(grid, Place(workbook.place.file, sheet), required, optional)
    fields.problems += table.problems + lookalikes(table, optional, _ALSO_CALLED)
    for heading in (*required, *optional):
        table.column(heading)
    return table


def _read_game_sheet(
    workbook: Workbook, table: Table | None, game: Game, fields: Fields
) -> Ruleset | None:
    cells = setting_cells(table, fields) if table else {}
    game.setting_places = {name: value.place for name, (_, value) in cells.items()}
    if "title" in cells:
        game.title = fields.text(cells["title"][1], "the title", required=False) or game.title
        game.cells.append(cells["title"][1])
    ruleset = None
    if "rules" in cells and not cells["rules"][1].is_blank:
        problems: list[Problem] = []
        game.rules = Fields(problems).choice(cells["rules"][1], "Rules", list(rulesets())) or ""
        raise_first(problems)
        ruleset = rulesets()[game.rules]
    for known in () if ruleset else rulesets().values():
        if all(workbook.find(plan.sheet) for plan in known.plans if plan.sheet):
            raise ProblemError(
                f"this workbook has the sheets of {known.name}, but names no rules",
                table.origin if table else workbook.place,
                f"on a Game sheet with the columns Setting and Value, set Rules to {known.name}",
            )
    allowed, defaults = (ruleset.allowed, ruleset.defaults) if ruleset else ({}, {})
    game.settings = read_settings(cells, allowed, defaults, fields)
    return ruleset


def _plans(ruleset: Ruleset | None, listing: Table | None, fields: Fields) -> dict[str, Plan]:
    plans = {plan.name: plan for plan in (ruleset.plans if ruleset else ())}
    built_in = {key(name): plan for name, plan in plans.items()}
    rows = listing.rows if listing else []
    fields.unique((row["Deck"] for row in rows), "deck")
    for row in rows:
        if (plan := read_plan(row, built_in.get(key(row["Deck"].text)), fields)).name:
            plans[plan.name] = plan
    return plans


def _check_file_names(plans: list[Plan], workbook: Workbook, fields: Fields) -> None:
    owners = {KIT: "the kit"}
    for plan in plans:
        stem = file_name(plan.name).casefold()
        if owner := owners.get(stem):
            place = plan.row["Deck"].place if plan.row else Place(workbook.place.file, plan.sheet)
            message = f'the deck "{plan.name}" would get the same file as {owner}'
            fields.problems.append(Problem(message, place, "rename it"))
        owners |= {stem + end: f'"{plan.name}"' for end in ("", "-changes", "-poster")}
