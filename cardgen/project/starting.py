"""A project of one's own: a bundled game to edit, or starter layouts for any sheet."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from xml.sax.saxutils import escape

import jinja2

from cardgen.files import cannot_read, shown, write_whole
from cardgen.games.model import Deck
from cardgen.games.plans import Plan
from cardgen.names import key, quoted, suggestion
from cardgen.problems import Place, ProblemError, UsageError, raise_first
from cardgen.project.folder import BUNDLED, workbooks_in
from cardgen.project.printer_file import FILE, VERSION
from cardgen.project.reading import read_workbooks

_PRINTER = f"""\
# Your printer's settings. `cardgen calibrate` prints a sheet that measures them.
version = {VERSION}
paper = "letter"     # or "a4"
sides = "long-edge"  # or "short-edge", "manual", "fold", "fronts"
margin = 6.4         # millimetres at each edge that the printer can't reach
offset_x = 0.0
offset_y = 0.0
"""
_BACK = """\
{% import "common/parts.xml" as parts %}
<card version="1">
  {% if runs_on %}
  <!-- What did not fit on the front. -->
  <text continue="body" x="4" right="4" y="4" bottom="4" size="8"/>
  {% else %}
  {{ parts.back("blue", "cards-playing", "", deck, width, height) }}
  {% endif %}
</card>
"""
Files = dict[str, bytes]


def bundled_game(name: str | None) -> Files:
    games = workbooks_in(BUNDLED / "spreadsheets")
    workbook = next((path for path in games if name is None or key(name) == key(path.stem)), None)
    if workbook is None:
        raise UsageError(
            f"there is no game {quoted(name or '')}",
            hint=suggestion(name or "", (p.stem for p in games)),
        )
    layouts = BUNDLED / "layouts"
    paths = [
        workbook,
        layouts / "colors.toml",
        *(layouts / workbook.stem).iterdir(),
        *(layouts / "common").iterdir(),
    ]
    return {path.relative_to(BUNDLED).as_posix(): path.read_bytes() for path in paths}


def from_sheet(workbook: Path, decks: Sequence[str]) -> Files:
    game = read_workbooks([workbook], decks)[workbook]
    if not game.decks:
        raise_first(game.problems)
    try:
        files = {f"spreadsheets/{workbook.name}": workbook.read_bytes()}
    except OSError as error:
        raise cannot_read(workbook, error) from error
    for deck in game.decks.values():
        for part in deck.parts:
            if part.own_layouts:
                front, back = part.own_layouts
                files[f"layouts/{front}"] = _front(deck).encode()
                if part.back == Plan.back:
                    files[f"layouts/{back}"] = _BACK.encode()
    return files


def start(folder: Path, files: Mapping[str, bytes]) -> tuple[list[Path], list[Path]]:
    """Writes the files that are not there yet. Returns those, and those that were left alone."""
    for name, data in files.items():
        path = folder / name
        if name.startswith("spreadsheets/") and path.is_file() and path.read_bytes() != data:
            raise ProblemError(
                f"a different {path.name} is already there, and init overwrites nothing",
                Place(shown(path)),
                "choose another folder",
            )
    written, kept = [], []
    for name, data in sorted({**files, FILE: _PRINTER.encode()}.items()):
        path = folder / name
        if path.exists() or path.is_symlink():
            kept.append(path)
        else:
            write_whole(path, data)
            written.append(path)
    return written, kept


def _front(deck: Deck) -> str:
    """starter.xml writes a layout, so its own Jinja goes in square brackets."""
    writer = jinja2.Environment(
        "[%", "%]", "[[", "]]", trim_blocks=True, keep_trailing_newline=True
    )
    writer.filters["text"] = lambda name: escape(name, {'"': "&quot;", "{": "&#123;"})
    writer.filters["quoted"] = lambda name: json.dumps(name, ensure_ascii=False)
    starter = Path(__file__).with_name("starter.xml").read_text("utf-8")
    return writer.from_string(starter).render(deck.parts[0].variables)
