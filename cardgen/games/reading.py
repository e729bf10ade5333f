"""One workbook is one game: this reads it, with whichever rules its Game sheet names."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from cardgen.files import file_name
from cardgen.games.fields import Fields
from cardgen.games.model import Game
from cardgen.games.own_rules import apply_own_rules
from cardgen.games.own_sheets import own_sheet
from cardgen.games.plain.sheets import EMPTY, why_not_a_deck
from cardgen.games.plain.workbook import plain_deck
from cardgen.games.plans import (
    ALSO_CALLED,
    SETTINGS,
    Plan,
    Settings,
    StatedRole,
    combined,
    plans_called,
    read_plan,
)
from cardgen.games.ruleset import Reading, Ruleset, rulesets
from cardgen.games.settings import read_settings, setting_cells
from cardgen.names import matching
from cardgen.problems import Place, Problem, ProblemError, raise_first, warning
from cardgen.sheets.table import Table
from cardgen.sheets.workbook import Workbook

KIT = "kit"
_CHECKS = ("Rule", "Deck", "Message")


@dataclass(frozen=True)
class DeckOptions:
    """What is said about decks outside their workbook."""

    settings: Sequence[Settings] = ()
    """From cardgen.toml."""
    roles: Sequence[StatedRole] = ()
    """From --column."""


NO_OPTIONS = DeckOptions()


def read_game(
    workbook: Workbook, wanted: Sequence[str] = (), options: DeckOptions = NO_OPTIONS
) -> Game:
    """The game, with the wanted decks or else all of them. Problems are collected, not raised."""
    game = Game(workbook.path.stem)
    fields = Fields(game.problems)
    settings = own_sheet(workbook, "Game", ("Setting", "Value"), (), fields)
    listing = own_sheet(workbook, "Decks", ("Deck",), SETTINGS, fields, ALSO_CALLED)
    checks = own_sheet(workbook, "Checks", _CHECKS, ("Severity",), fields)
    try:
        ruleset = _read_game_sheet(workbook, settings, game, fields)
    except ProblemError as error:
        game.problems.append(error.problem)
        return game
    own = {table.origin.sheet for table in (settings, listing, checks) if table}
    others = [] if ruleset else [sheet for sheet in workbook.sheets if sheet not in own]
    plans = _plans(workbook, ruleset, listing, others, options.settings, fields)
    is_listed = any(plan.is_listed for plan in plans.values())
    if others:
        plans = _with_plain_sheets(workbook, others, plans, is_listed, wanted, game)
    plans = {n: replace(p, roles=(*p.roles, *options.roles)) for n, p in plans.items()}
    game.deck_names = list(plans)
    asked = {plan.name for name in wanted for plan in plans_called(name, plans)}
    chosen = [plan for plan in plans.values() if not wanted or plan.name in asked]
    _check_file_names(chosen, workbook, fields)
    if ruleset and chosen:
        ruleset.read(Reading(workbook, game, plans))
    game.decks = {p.name: game.decks.get(p.name) or plain_deck(workbook, p) for p in chosen}
    for plan in chosen:
        game.decks[plan.name].origin = plan.place_of("Front", "Back")
    if checks:
        apply_own_rules(checks, game, plans)
    game.problems += _misnamed_checks(game)
    if not plans and not wanted:
        hint = "put a header row and a row per card on a sheet"
        game.problems.append(Problem("this workbook has no cards", workbook.place, hint))
    return game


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


def _plans(
    workbook: Workbook,
    ruleset: Ruleset | None,
    listing: Table | None,
    sheets: Sequence[str],
    in_file: Sequence[Settings],
    fields: Fields,
) -> dict[str, Plan]:
    """The decks that the rules, the Decks sheet or cardgen.toml name."""
    plans = {plan.name: plan for plan in (ruleset.plans if ruleset else ())}
    rows = listing.rows if listing else []
    fields.unique((row["Deck"] for row in rows), "deck")
    unused = list(in_file)
    for row in rows:
        if name := fields.text(row["Deck"], "the deck's name"):
            given: Settings = {n: row[n] for n in ("Deck", *SETTINGS) if not row[n].is_blank}
            for other in matching(name, unused, lambda each: each["Deck"].text)[:1]:
                given = combined(given, other, fields)
                unused.remove(other)
            usual = next(iter(matching(name, ruleset.plans if ruleset else (), _name_of)), None)
            plan = read_plan(given, usual, True, fields)
            plans[plan.name] = plan
    for given in unused:
        name = given["Deck"].text
        if built_in := matching(name, plans.values(), _name_of):
            plans[built_in[0].name] = read_plan(given, built_in[0], False, fields)
        elif "Sheet" in given and workbook.find(given["Sheet"].text):
            plans[name] = read_plan(given, None, False, fields)
        elif "Sheet" not in given and (found := matching(name, sheets)):
            plans[found[0]] = read_plan(given, Plan(found[0], found[0]), False, fields)
    return plans


def _name_of(plan: Plan) -> str:
    return plan.name


def _with_plain_sheets(
    workbook: Workbook,
    sheets: Sequence[str],
    plans: dict[str, Plan],
    is_listed: bool,
    wanted: Sequence[str],
    game: Game,
) -> dict[str, Plan]:
    """Adds the sheets that are asked for, and without a Decks sheet those that look like decks."""
    taken = {workbook.find(plan.sheet) for plan in plans.values()}
    unknown = (name for name in wanted if not matching(name, plans))
    asked = {sheet for name in unknown for sheet in matching(name, sheets)}
    found: dict[str, Plan] = {}
    for sheet in sheets:
        if sheet in taken:
            found |= {n: p for n, p in plans.items() if workbook.find(p.sheet) == sheet}
            continue
        if sheet in asked or (wanted and not is_listed and workbook.is_visible(sheet)):
            reason = ""
        else:
            reason = "not on the Decks sheet" if is_listed else why_not_a_deck(workbook, sheet)
        if not reason:
            found.setdefault(sheet, Plan(sheet, sheet))
        elif reason != EMPTY and not wanted:
            game.skipped_sheets[sheet] = reason
    return plans | found if is_listed else found | plans


def _misnamed_checks(game: Game) -> list[Problem]:
    hint = 'to use its rules, rename the sheet "Checks"'
    return [
        warning(
            "this sheet has the columns of a Checks sheet, and prints as cards", table.origin, hint
        )
        for deck in game.decks.values()
        if (table := deck.table) and all(heading in table for heading in _CHECKS)
    ]


def _check_file_names(plans: list[Plan], workbook: Workbook, fields: Fields) -> None:
    owners = {KIT: "the kit"}
    for plan in plans:
        stem = file_name(plan.name).casefold()
        if owner := owners.get(stem):
            place = plan.place_of("Deck") or Place(workbook.place.file, plan.sheet)
            message = f'the deck "{plan.name}" would get the same file as {owner}'
            fields.problems.append(Problem(message, place, "rename it"))
        owners |= {stem + end: f'"{plan.name}"' for end in ("", "-changes", "-poster")}
