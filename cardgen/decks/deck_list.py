"""Which decks a workbook has: by its rules, its settings, or the look of its sheets."""

from collections.abc import Sequence

from cardgen.decks.model import GameData
from cardgen.decks.plain.sheets import EMPTY, why_not_a_deck
from cardgen.decks.specs import (
    PLAY_COLUMNS,
    SETTINGS,
    DeckSettings,
    DeckSpec,
    combined,
    read_spec,
)
from cardgen.decks.validator import CellValidator
from cardgen.files import file_name
from cardgen.names import matching, short_list
from cardgen.play.game import AnyGame, Size
from cardgen.problems import Place, Problem, warning
from cardgen.sheets.table import Table
from cardgen.sheets.workbook import Workbook

KIT = "kit"
"""No deck may have this name."""


def named_decks(
    workbook: Workbook,
    rules: AnyGame | None,
    listing: Table | None,
    sheets: Sequence[str],
    in_file: Sequence[DeckSettings],
    validator: CellValidator,
) -> dict[str, DeckSpec]:
    """The decks that the rules, the Decks sheet or cardgen.toml name."""
    own = [
        DeckSpec(deck.name, deck.sheet, deck.front, deck.back, Size(*deck.size))
        for deck in (rules.decks if rules else ())
    ]
    specs = {spec.name: spec for spec in own}
    rows = listing.rows if listing else []
    validator.unique((row["Deck"] for row in rows), "deck")
    unused = list(in_file)
    for row in rows:
        if name := validator.text(row["Deck"], "the deck's name"):
            given: DeckSettings = {n: row[n] for n in ("Deck", *SETTINGS) if not row[n].is_blank}
            for other in matching(name, unused, lambda each: each["Deck"].text)[:1]:
                given = combined(given, other, validator)
                unused.remove(other)
            usual = next(iter(matching(name, own, _name_of)), None)
            spec = read_spec(given, usual, True, validator)
            specs[spec.name] = spec
    for given in unused:
        name = given["Deck"].text
        if built_in := matching(name, specs.values(), _name_of):
            specs[built_in[0].name] = read_spec(given, built_in[0], False, validator)
        elif "Sheet" in given and workbook.find(given["Sheet"].text):
            specs[name] = read_spec(given, None, False, validator)
        elif "Sheet" not in given and (found := matching(name, sheets)):
            specs[found[0]] = read_spec(given, DeckSpec(found[0], found[0]), False, validator)
    return specs


def _name_of(spec: DeckSpec) -> str:
    return spec.name


def with_plain_sheets(
    workbook: Workbook,
    sheets: Sequence[str],
    specs: dict[str, DeckSpec],
    is_listed: bool,
    wanted: Sequence[str],
    game: GameData,
) -> dict[str, DeckSpec]:
    """Adds the sheets that are asked for, and without a Decks sheet those that look like decks."""
    taken = {workbook.find(spec.sheet) for spec in specs.values()}
    unknown = (name for name in wanted if not matching(name, specs))
    asked = {sheet for name in unknown for sheet in matching(name, sheets)}
    found: dict[str, DeckSpec] = {}
    for sheet in sheets:
        if sheet in taken:
            found |= {n: p for n, p in specs.items() if workbook.find(p.sheet) == sheet}
            continue
        if sheet in asked or (wanted and not is_listed and workbook.is_visible(sheet)):
            reason = ""
        else:
            reason = "not on the Decks sheet" if is_listed else why_not_a_deck(workbook, sheet)
        if not reason:
            found.setdefault(sheet, DeckSpec(sheet, sheet))
        elif reason != EMPTY and not wanted:
            game.skipped_sheets[sheet] = reason
    # Whoever adds a Decks sheet just for its Play Columns does not mean to lose the other decks.
    if any(spec.is_listed and PLAY_COLUMNS in spec.settings for spec in specs.values()) and (
        lost := [sheet for sheet in game.skipped_sheets if not why_not_a_deck(workbook, sheet)]
    ):
        message = f"the Decks sheet leaves out {short_list(lost)}, so those cards don't print"
        hint = "give each a row there, with Print set to no if that is meant"
        game.problems.append(warning(message, workbook.place, hint))
    return specs | found if is_listed else found | specs


def check_file_names(specs: list[DeckSpec], workbook: Workbook, validator: CellValidator) -> None:
    owners = {KIT: "the kit"}
    for spec in specs:
        stem = file_name(spec.name).casefold()
        if owner := owners.get(stem):
            place = spec.place_of("Deck") or Place(workbook.place.file, spec.sheet)
            message = f'the deck "{spec.name}" would get the same file as {owner}'
            validator.problems.append(Problem(message, place, "rename it"))
        owners |= {stem + end: f'"{spec.name}"' for end in ("", "-changes", "-poster")}
