"""A project of one's own: a bundled game to edit, or starter layouts for any sheet."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from cardgen.decks.model import Deck, GameData
from cardgen.decks.specs import ROLE_SETTINGS, DeckSpec, StatedRole
from cardgen.decks.stated_roles import headings_in
from cardgen.decks.workbook import DeckOptions
from cardgen.designs import USUAL_DESIGN, layouts_for
from cardgen.files import cannot_read, display_path, write_whole
from cardgen.layout.assets.folder import LayoutFolder
from cardgen.names import matching, normalised, quoted, suggestion
from cardgen.problems import Place, ProblemError, UsageError, raise_first
from cardgen.project.folder import game_folders, workbooks_in
from cardgen.project.settings_file import FILE, VERSION
from cardgen.project.settings_writer import with_deck_settings
from cardgen.project.workbooks import read_workbooks
from cardgen.registry import game_names, load_game
from cardgen.resources import BUNDLED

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


def bundled_game(name: str | None) -> Files:
    games = [path for folder in game_folders() for path in workbooks_in(folder / "spreadsheets")]
    workbook = next(
        (path for path in games if name is None or normalised(name) == normalised(path.stem)), None
    )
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
    patterns = [
        (own, f"spreadsheets/{workbook.name}"),
        (own, f"layouts/{workbook.stem}/*"),
        (BUNDLED, "layouts/colors.toml"),
        (own, "layouts/colors.toml"),
        (BUNDLED, "layouts/common/*"),
    ]
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for folder, pattern in patterns
        for path in folder.glob(pattern)
        if path.is_file()
    }


def from_sheet(
    workbook: Path, decks: Sequence[str], roles: Sequence[StatedRole], design: str = USUAL_DESIGN
) -> Files:
    game = read_workbooks([workbook], decks, DeckOptions(roles=roles))[workbook]
    if not game.decks:
        raise_first(game.problems)
    try:
        files = {f"spreadsheets/{workbook.name}": workbook.read_bytes()}
        files |= _art_beside(workbook, game)
    except OSError as error:
        raise cannot_read(Path(error.filename or workbook), error) from error
    settings = PRINTER
    for deck in game.decks.values():
        settings = with_deck_settings(settings, deck.name, _stated(deck, roles))
        if deck.reading and (names := deck.parts[0].own_layouts):
            front, back = layouts_for(deck, design)
            files[f"layouts/{names[0]}"] = front.encode()
            if deck.parts[0].back == DeckSpec.back:
                files[f"layouts/{names[1]}"] = back.encode()
    return files | {FILE: settings.encode()}


def _art_beside(workbook: Path, game: GameData) -> Files:
    """The pictures that the cards name, which must move with the workbook."""
    folder, files = LayoutFolder((), workbook), {}
    rows = {card.row for deck in game.decks.values() for card in deck.cards if card.row}
    for name in {cell.text for row in rows for cell in row if isinstance(cell.value, str)}:
        with suppress(ProblemError):
            if path := folder.find_picture(name):
                inside = path.relative_to(workbook.parent.resolve()).as_posix()
                files[f"spreadsheets/{inside}"] = path.read_bytes()
    return files


def _stated(deck: Deck, roles: Sequence[StatedRole]) -> dict[str, str]:
    """What --column said, as this deck's settings."""
    table = deck.table
    settings: dict[str, list[str]] = {}
    for role in roles:
        if table and (
            normalised(role.heading) == "none" or any(n in table for n in headings_in(role, table))
        ):
            settings.setdefault(ROLE_SETTINGS[role.role], []).append(role.heading)
    return {setting: ", ".join(headings) for setting, headings in settings.items()}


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
    return written, kept
