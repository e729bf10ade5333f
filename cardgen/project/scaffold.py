"""A project of one's own: a bundled game to edit, or starter layouts for any sheet."""

import tomllib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from cardgen import game_icons
from cardgen.decks.card_icons import icons_file, with_chosen
from cardgen.decks.context import ReadingOptions
from cardgen.decks.model import Deck, GameData
from cardgen.decks.roles import Role
from cardgen.decks.settings import FACE_FRONT, PLAIN_BACK, ROLE_SETTINGS, DeckSetting, StatedRole
from cardgen.decks.stated_roles import stated_headings
from cardgen.designs import PLAIN
from cardgen.designs.icon_suggestions import suggested_icons
from cardgen.designs.layouts import can_have_designs, design_files
from cardgen.files import cannot_read, display_path, write_whole
from cardgen.layout.assets.folder import LayoutFolder
from cardgen.names import matching, normalised, quoted, suggestion
from cardgen.problems import Fix, Place, ProblemError, SettingChange, UsageError, raise_first
from cardgen.project.folder import game_folders, workbooks_in
from cardgen.project.project import Project
from cardgen.project.settings_file import (
    DECKS,
    FILE,
    LINKS,
    VERSION,
    WORKBOOKS,
    read_links,
    settings_path,
)
from cardgen.project.settings_writer import settings_text, with_fix, with_link
from cardgen.project.workbooks import read_alone
from cardgen.registry import game_names, load_game
from cardgen.resources import BUNDLED
from cardgen.sheets.workbook import is_workbook

PRINTER = f"""\
# Your printer's settings. `cardgen calibrate` prints a sheet that measures them.
version = {VERSION}
paper = "letter"     # or "a4", "a3", "legal", "tabloid", or a size such as "330x480"
sides = "long-edge"  # or "short-edge", "manual", "fold", "fronts", "no-backs"
margin = 6.4         # millimetres at each edge that the printer can't reach
offset_x = 0.0
offset_y = 0.0
"""
Files = dict[str, bytes]
_EXAMPLES = Path(__file__).parent.parent / "examples"
"""Games that are nothing but a project's files."""


def bundled_workbooks() -> list[Path]:
    """Returns those that a project can start from. The example that teaches the most is first."""
    folders = (_EXAMPLES, *game_folders())
    return [path for folder in folders for path in workbooks_in(folder / "spreadsheets")]


def bundled_game(name: str | None) -> Files:
    games = bundled_workbooks()
    wanted = normalised(name or workbooks_in(BUNDLED / "spreadsheets")[0].stem)
    workbook = next((path for path in games if normalised(path.stem) == wanted), None)
    for known in matching(name or "", game_names()) if workbook is None else ():
        load_game(known)
        hint = f"its Game needs a folder, with spreadsheets/{known}.xlsx in it"
        raise ProblemError(f"the game {known} comes with no workbook", hint=hint)
    if workbook is None:
        raise UsageError(
            f"there is no game {quoted(name or '')}",
            hint=suggestion(name or "", (p.stem for p in games)),
        )
    own = workbook.parent.parent
    # What every game shares stays with cardgen, so that an upgrade can change it.
    patterns = [f"spreadsheets/{workbook.name}", f"layouts/{workbook.stem}/*"]
    patterns.append(f"spreadsheets/{workbook.stem}-rulebook.md")
    return {
        path.relative_to(own).as_posix(): path.read_bytes()
        for pattern in patterns
        for path in own.glob(pattern)
        if path.is_file()
    }


class Look(NamedTuple):
    """How a new project's cards are to look."""

    design: str = PLAIN
    palette: str | None = None
    has_icons: bool = False
    """Whether each card that has no art is given an icon."""


def from_sheet(
    workbook: Path, decks: Sequence[str], roles: Sequence[StatedRole], look: Look
) -> Files:
    # A sheet in data/ may name its pictures from the folder above.
    here = Path.cwd()
    pictures = LayoutFolder(
        (), workbook, here if workbook.absolute().is_relative_to(here) else None
    )
    game = read_alone(workbook, decks, ReadingOptions(roles), pictures)
    if not game.decks:
        raise_first(game.problems)
    try:
        files = {f"spreadsheets/{workbook.name}": workbook.read_bytes()}
        files |= _art_of(game, pictures)
    except OSError as error:
        raise cannot_read(Path(error.filename or workbook), error) from error
    changes: list[SettingChange] = []
    for deck in game.decks.values():
        changes += _stated(deck, roles)
        # Once a deck has a design, its pictures would be taken for that design's art.
        if face := deck.reading and deck.reading.roles.heading(Role.FACE):
            changes.append(SettingChange(deck.name, DeckSetting.FACE_COLUMN.key, face))
        if can_have_designs(deck):
            files |= {f"layouts/{name}": data for name, data in _designed(deck, look).items()}
    return files | {FILE: with_fix(PRINTER, Fix("", workbook.stem, tuple(changes))).encode()}


def _designed(deck: Deck, look: Look) -> Files:
    """Returns a deck's files, by their names in layouts/."""
    files: Files = {}
    if icons := suggested_icons(deck) if look.has_icons else []:
        files[icons_file(deck.design)] = with_chosen(None, icons)
        names = (game_icons.name_in(icon) for _, icon in icons)
        files |= {game_icons.copy_name(name): game_icons.copy_of(name) for name in names}
        deck = replace(deck, chosen_icons={card.identity: icon for card, icon in icons})
    is_all_faces = all(card.own_front == FACE_FRONT for card in deck.cards)
    if is_all_faces or not (layouts := deck.parts[0].own_layouts):
        return files
    made = design_files(deck, look.design, look.palette)
    texts = {
        layouts[0]: made.front,
        layouts[1]: made.back if deck.parts[0].back == PLAIN_BACK else "",
        f"{deck.design}-box.xml": made.box,
        made.theme_name: made.theme,
    }
    return files | {name: text.encode() for name, text in texts.items() if text}


def _art_of(game: GameData, pictures: LayoutFolder) -> Files:
    """Returns the pictures that the cards name, which must move with the workbook."""
    files = {}
    rows = {row for deck in game.decks.values() for row in deck.rows}
    for name in {cell.text for row in rows for cell in row if isinstance(cell.value, str)}:
        if path := pictures.picture_or_none(name):
            home = next(each for each in pictures.homes if path.is_relative_to(each))
            files[f"spreadsheets/{path.relative_to(home).as_posix()}"] = path.read_bytes()
    return files


def _stated(deck: Deck, roles: Sequence[StatedRole]) -> Iterator[SettingChange]:
    """Yields what --column said, as this deck's settings."""
    settings: dict[str, list[str]] = {}
    for stated in roles:
        for heading in stated_headings(stated, deck.table) if deck.table else ():
            if deck.table and (heading in deck.table or normalised(heading) == "none"):
                settings.setdefault(ROLE_SETTINGS[stated.role].key, []).append(heading)
    for key, headings in settings.items():
        yield SettingChange(deck.name, key, tuple(headings) if headings[1:] else headings[0])


def start(folder: Path, files: Mapping[str, bytes]) -> tuple[list[Path], list[Path]]:
    """Writes the files that are not there yet. Returns those, and those that were left alone."""
    for name, data in files.items():
        path = folder / name
        if name.startswith("spreadsheets/") and path.is_file() and path.read_bytes() != data:
            raise ProblemError(
                f"a different {path.name} is already there, and init overwrites nothing",
                Place(display_path(path)),
                "choose another folder",
            )
    written, kept = [], []
    for name, data in sorted({FILE: PRINTER.encode(), **files}.items()):
        path = folder / name
        if path.exists() or path.is_symlink():
            kept.append(path)
        else:
            write_whole(path, data)
            written.append(path)
    if FILE in files and (folder / FILE in kept) and _add_settings(folder, files[FILE].decode()):
        kept.remove(folder / FILE)
        written.append(folder / FILE)
    # A design rests on how its sheet was read.
    if any(name.endswith("-front.xml") for name in files):
        for name in (name for name in files if is_workbook(folder / name)):
            Project(folder).remember(name)
    return written, kept


def _add_settings(root: Path, new: str) -> bool:
    """Adds these decks' settings and links to a cardgen.toml, and returns whether it changed."""
    entries, text = tomllib.loads(new), settings_text(root)
    before = text
    for workbook, table in entries.get(WORKBOOKS, {}).items():
        changes = tuple(
            SettingChange(deck, key, tuple(value) if isinstance(value, list) else value)
            for deck, settings in table[DECKS].items()
            for key, value in settings.items()
        )
        text = with_fix(text, Fix("", workbook, changes))
    for name, link in entries.get(LINKS, {}).items():
        if name not in read_links(root):
            text = with_link(text, name, link["address"], link["sha256"])
    if text != before:
        write_whole(settings_path(root), text.encode())
    return text != before
