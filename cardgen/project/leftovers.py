"""Settings and designs that nothing uses. A rename that was not followed may have left them."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path

from cardgen.decks.deck_names import usual_design
from cardgen.decks.model import Deck, GameData
from cardgen.decks.roles import Role
from cardgen.decks.settings import DeckSetting, GivenDeck
from cardgen.files import display_path
from cardgen.names import nearest, quoted, suggestion
from cardgen.problems import Place, Problem, SettingValue, warning
from cardgen.project.folder import Folder, game_folders
from cardgen.project.settings_file import WorkbookTable

_FRONT, _BACK = "-front.xml", "-back.xml"


def unused_tables(
    tables: Iterable[GivenDeck], games: Collection[GameData], are_all: bool
) -> list[Problem]:
    """Of only some workbooks, just a near miss shows that a table is for none."""
    if not all(game.listed for game in games):
        return []
    used = {place for game in games if game.listed for place in game.listed.used_tables}
    names = [name for game in games for name in (*game.deck_names, *game.skipped_sheets)]
    return [
        _unused("deck", table, names)
        for table in tables
        if names and (table.name, table.place) not in used
        if are_all or nearest(table.name, names)
    ]


def unused_workbook_tables(tables: Iterable[WorkbookTable], names: Sequence[str]) -> list[Problem]:
    return [_unused("workbook", table, names) for table in tables]


def _unused(kind: str, table: GivenDeck | WorkbookTable, names: Sequence[str]) -> Problem:
    if table.name in names:
        message = f"another {kind} has taken the name {quoted(table.name)}, with its own settings"
        return warning(message, table.place, "these were the former one's, and do nothing")
    return warning(
        f"there is no {kind} {quoted(table.name)}, so its settings do nothing",
        table.place,
        f"if it was renamed, rename it here too: {suggestion(table.name, names)}",
    )


def unused_designs(
    folder: Folder, path: Path, game: GameData, workbooks: Collection[str], taken: Collection[str]
) -> dict[str, Problem]:
    """Returns a warning for each plain deck that a design with no deck may have been made for.

    `workbooks` are the names of those that exist, and `taken` the designs that others have.
    """
    plain = [deck for deck in game.decks.values() if deck.reading and not deck.is_designed]
    layouts = folder.root / "layouts"
    if not plain or not game.listed or not layouts.is_dir():
        return {}
    decks = game.listed.memory.decks
    known = (*game.deck_names, *game.skipped_sheets)
    used = {*taken, *(usual_design(path.stem, name) for name in known)}
    used |= {decks[name].design for name in known if name in decks}
    used |= {
        each.front.removesuffix(".xml").removesuffix("-front")
        for each in game.listed.settings.values()
    }
    bundled = {each.name for root in game_folders() for each in (root / "layouts").glob("*")}
    own_folders = {
        usual_design(name, "deck").partition("/")[0] for name in (path.stem, *game.former_names)
    }
    others = {usual_design(name, "deck").partition("/")[0] for name in workbooks} - own_folders
    settings = game.listed.settings.values()
    has_types = any(each.role is Role.LAYOUT for deck in settings for each in deck.roles)
    with_types = list(filter(None, used)) if has_types else []
    found: dict[str, Problem] = {}
    for file in sorted(layouts.glob(f"*/*{_FRONT}")):
        design, home = file.relative_to(layouts).as_posix().removesuffix(_FRONT), file.parent.name
        is_for_a_type = any(design.startswith(f"{each}-") for each in with_types)
        if design in used or is_for_a_type or home in others | bundled:
            continue
        for deck in plain:
            # The deck of a CSV file has the file's name, so one rename changes both.
            is_namesake = usual_design(home, deck.name) == design or design == f"{home}/{home}"
            if home in own_folders or is_namesake:
                found.setdefault(deck.name, _offer(deck, design, file))
    return found


def _offer(deck: Deck, design: str, front: Path) -> Problem:
    back = front.with_name(front.name.removesuffix(_FRONT) + _BACK)
    values: Mapping[DeckSetting, SettingValue] = {
        DeckSetting.FRONT: design + _FRONT,
        DeckSetting.BACK: design + _BACK if back.is_file() else deck.settings.back or "none",
    }
    return warning(
        f"{deck.name} has the plain card, and no deck has this design",
        Place(display_path(front)),
        "if its sheet or workbook was renamed, give it back; if not, delete the design",
        fixes=deck.settings.fixes(f"Use it for {deck.name}", values),
    )
