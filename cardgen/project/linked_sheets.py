"""Workbooks that are copies of sheets on the web. cardgen.toml keeps their links."""

import re
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from cardgen.files import display_path, file_name, fingerprint, write_whole
from cardgen.names import quoted
from cardgen.problems import Place, Problem, ProblemError
from cardgen.project.folder import Folder
from cardgen.project.settings_file import FILE, read_links, settings_path
from cardgen.project.settings_writer import settings_text, with_link
from cardgen.sheets.workbook import Workbook

_MOST_KEPT = 5
_LINK = re.compile(r"\s*(https?://|docs\.google\.com/)", re.I)


def is_link(text: str) -> bool:
    return bool(_LINK.match(text))


@contextmanager
def opened_copy(name: str, data: bytes) -> Iterator[Path]:
    """A workbook that is not in the project yet, once it is known to open."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, name)
        path.write_bytes(data)
        try:
            workbook = Workbook(path)
            for sheet in filter(workbook.is_visible, workbook.sheets[:1]):
                workbook.sheet(sheet)
            yield path
        except ProblemError as error:
            place = error.problem.place
            error.problem = replace(
                error.problem, place=replace(place, file=name * bool(place.file))
            )
            raise


def project_files(link: str, files_for: Callable[[Path], dict[str, bytes]]) -> dict[str, bytes]:
    from cardgen.project.download import download

    link = link.strip() if "://" in link else f"https://{link.strip()}"
    name, data = download(link)
    with opened_copy(name, data) as path:
        files = files_for(path)
    return files | {FILE: with_link(files[FILE].decode(), name, link, [fingerprint(data)]).encode()}


def pull_all(root: Path) -> tuple[list[Path], list[Problem]]:
    links, pulled, problems = read_links(root), [], []
    if not links:
        hint = "start a project with `cardgen init FOLDER --from LINK`"
        raise ProblemError(
            "this project has no linked sheet", hint=hint, page_hint="paste a link under Sheet"
        )
    for name, (link, hashes) in links.items():
        path = root / "spreadsheets" / file_name(name)
        try:
            _pull(root, path, link, hashes)
            pulled.append(path)
        except ProblemError as error:
            kept = f". {path.name} stays as it was" * path.exists()
            hint = error.problem.hint + kept
            problems.append(replace(error.problem, place=Place(display_path(path)), hint=hint))
    return pulled, problems


def _pull(root: Path, path: Path, link: str, hashes: list[str]) -> None:
    from cardgen.project.download import download

    _own_hash(path, hashes)
    data = download(link).data
    with opened_copy(path.name, data) as copy:
        if path.exists() and path.read_bytes() != data:
            _refuse_if_bare(copy)
            _keep_before_pulling(Folder(root).replaced, path)
        # The old hash stays too, for a crash between the two writes.
        _record(
            root,
            path.name,
            link,
            list(dict.fromkeys([fingerprint(data), *_own_hash(path, hashes)])),
        )
        write_whole(path, data)


def _keep_before_pulling(folder: Path, path: Path) -> None:
    """A few are kept, since a server may give the same excuse several times."""
    slots = [folder / f"{path.stem}-pulled{n}{path.suffix}" for n in range(1, _MOST_KEPT + 1)]
    oldest = min(slots, key=lambda each: each.stat().st_mtime_ns if each.exists() else 0)
    write_whole(oldest, path.read_bytes())


def _refuse_if_bare(copy: Path) -> None:
    """A server may answer with one line of excuse, and call that a success."""
    workbook = Workbook(copy)
    rows = [row for name in workbook.sheets for row in workbook.sheet(name).grid.values()]
    if len(rows) < 2:
        said = " ".join(cell.text for row in rows for cell in row.values())
        message = f"the link gave no table, but only {quoted(said)}"
        raise ProblemError(message, hint="try again in a minute")


def _own_hash(path: Path, downloaded: list[str]) -> list[str]:
    own = [fingerprint(path.read_bytes())] if path.exists() else []
    if own and own[0] not in downloaded:
        raise ProblemError(
            f"{path.name} was edited here since it was downloaded, and pulling would lose that",
            hint="copy your edits to the linked sheet, move this file away, and pull again",
        )
    return own


def _record(root: Path, name: str, link: str, hashes: list[str]) -> None:
    write_whole(settings_path(root), with_link(settings_text(root), name, link, hashes).encode())
