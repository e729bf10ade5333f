"""Pictures and fonts for the project: dropped on the page, or taken from this computer."""

import tempfile
from functools import cache
from pathlib import Path, PureWindowsPath

from cardgen.app.editor.choices import kind_of
from cardgen.app.editor.session import OpenDeck, Session
from cardgen.app.guarded_writes import spare_name
from cardgen.app.project_files import Change, ProjectFiles, contents
from cardgen.app.requests import Json
from cardgen.layout.assets.art import Art
from cardgen.layout.assets.folder import LayoutFolder
from cardgen.layout.assets.font_files import FONT_SUFFIXES, MOST_FONT_BYTES, FontFace, faces_in
from cardgen.layout.assets.pictures import MOST_PICTURE_BYTES, load_art
from cardgen.layout.assets.system_fonts import computers_families
from cardgen.layout.boxes.card_sized import drawn_bleed
from cardgen.layout.shapes import Frame
from cardgen.names import quoted, spelling
from cardgen.problems import ProblemError

_MOST_FONT_FILES, _BOLD = 20, 600


def limit_for(name: str) -> int:
    return MOST_FONT_BYTES if name.lower().endswith(FONT_SUFFIXES) else MOST_PICTURE_BYTES


def upload(session: Session, opened: OpenDeck, name: str, data: bytes) -> Json:
    """A picture that no cell names is for this deck, and takes the place of no other deck's."""
    found, path = checked(session.files, name, data, opened)
    if "picture" in found and not found["column"] and contents(path) not in (None, data):
        found["replaces"] = found["picture"]
        path = spare_name(path, "new")
        found["picture"] = path.relative_to(session.files.layouts).as_posix()
    return found | kept(session.files, path, data)


def checked(
    files: ProjectFiles, name: str, data: bytes, opened: OpenDeck | None = None
) -> tuple[Json, Path]:
    """Returns what it is, once it is known to open, and where it would go."""
    is_font = name.lower().endswith(FONT_SUFFIXES)
    path = files.asset("fonts", name.rpartition("/")[2]) if is_font else files.asset("art", name)
    with tempfile.TemporaryDirectory() as folder:
        (trial := Path(folder, path.name)).write_bytes(data)
        try:
            if is_font:
                return _font(trial), path
            art = load_art(LayoutFolder([trial.parent]), trial.name)
        except ProblemError as error:  # without the scratch folder's name
            raise ProblemError(str(error), hint=error.problem.hint) from error
        found = _picture(art, path, opened) if opened else {}
    return found | {"picture": path.relative_to(files.layouts).as_posix()}, path


def kept(files: ProjectFiles, path: Path, data: bytes) -> Json:
    """A file of that name that is there already is kept too."""
    changes, before, reply = {}, contents(path), Json()
    if before not in (None, data):
        changes[spare_name(files.asset("replaced", path.name))] = Change(None, before)
        reply["notice"] = f"{path.name} is replaced. The old one is in layouts/replaced."
    files.write(changes | {path: Change(before, data)})
    return reply | {"is_new": before is None}


def _font(path: Path) -> Json:
    [face, *_] = faces_in(path)
    if face.forbids_embedding:
        raise ProblemError(
            f"the licence of {path.name} forbids putting it in a PDF", hint="use another"
        )
    name = face.families[0] if face.families else path.stem
    return {"font": name, "has_bold": face.weights[1] >= _BOLD}


def _picture(art: Art, path: Path, opened: OpenDeck) -> Json:
    card = Frame(0, 0, *opened.spec(0).outline[:2])
    names, table, named = {spelling(path.name), spelling(path.stem)}, opened.deck.table, []
    for column in table.columns if table else ():
        if table and kind_of(column, table, opened.deck) == "picture":
            files = (spelling(PureWindowsPath(cell.text).name) for cell in table.filled(column))
            named += [column.name] * (not names.isdisjoint(files))
    return {
        "proportions": (art.width, art.height),
        "is_frame": drawn_bleed(art, card, is_sure=True) is not None,
        "has_holes": art.has_holes,
        "column": next(iter(named), None),
    }


@cache
def computers_fonts() -> dict[str, list[FontFace]]:
    families = {faces[0].families[0]: faces for faces in computers_families()}
    return {name: families[name] for name in sorted(families, key=str.casefold) if name[0] != "."}


def copy_font(session: Session, family: str) -> None:
    """Into the project, so that it prints the same on any computer."""
    if family not in computers_fonts():
        raise ProblemError(f"this computer has no font {quoted(family)}", hint="choose another")
    faces = sorted(computers_fonts()[family], key=lambda face: abs(face.width - 100))
    sources = list(dict.fromkeys(face.path for face in faces))[:_MOST_FONT_FILES]
    for source in sources:
        faces_in(source)
    paths = {session.files.asset("fonts", source.name): source for source in sources}
    session.files.write(
        {p: Change(None, source.read_bytes()) for p, source in paths.items() if not p.exists()}
    )
