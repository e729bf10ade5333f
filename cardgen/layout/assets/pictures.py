"""Finding and opening the designer's pictures."""

from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import cast

from cardgen.files import cannot_read, stamp
from cardgen.layout.assets.art import Art
from cardgen.layout.assets.folder import LayoutFolder
from cardgen.layout.assets.picture_cache import on_all_cores
from cardgen.names import nearest, quoted
from cardgen.problems import Kind, ProblemError

MOST_PICTURE_BYTES = 300_000_000


def load_art(folder: LayoutFolder, name: str) -> Art:
    art = _found(folder, name)
    assert not art.is_from_file or art.thumbnail  # reads it through, so that damage shows now
    return art


def read_ahead(folder: LayoutFolder, names: Iterable[str]) -> None:
    """On every core. Whatever is wrong with one is reported when a card asks for it."""

    def read(art: Art) -> None:
        with suppress(ProblemError, OSError):
            assert art.thumbnail

    found: list[Art] = []
    for name in (name for name in dict.fromkeys(names) if not name.lower().endswith(".svg")):
        with suppress(ProblemError):
            found += [_found(folder, name)] if folder.find_picture(name) else []
    files = [art for art in found if art.is_from_file]
    on_all_cores(read, files, max((art.width * art.height for art in files), default=0))


def _found(folder: LayoutFolder, name: str) -> Art:
    if data := folder.pasted.get(name):
        return pasted_art(name, data)
    path = folder.find_picture(name)
    if path is None:
        near = nearest(name, folder.picture_names, 0.8)
        raise ProblemError(
            f"there is no picture {quoted(name)}",
            hint=f'did you mean "{near}"?'
            if near
            else "put it beside the workbook, in the project's folder or in layouts/art/",
            page_hint="" if near else "drop it on the Cards page, or put it beside the workbook",
            kind=Kind.MISSING_PICTURE,
            value=name,
        )
    try:
        if path.stat().st_size > MOST_PICTURE_BYTES:
            message = f"{path.name} is larger than the limit of {MOST_PICTURE_BYTES // 10**6} MB"
            raise ProblemError(message, hint="save a smaller copy")
        if path.suffix.lower() != ".svg":
            return _raster(path, stamp(path))
        if path not in folder.svgs:
            from cardgen.layout.assets.svg import svg_art

            folder.svgs[path] = svg_art(path, folder)
        return cast(Art, folder.svgs[path])
    except OSError as error:
        raise cannot_read(path, error) from error


@lru_cache(maxsize=4096)
def _raster(path: Path, _stamp: object) -> Art:
    from cardgen.layout.assets.raster import raster_art

    return raster_art(path.name, path.read_bytes)


@lru_cache(maxsize=1024)
def pasted_art(name: str, data: bytes) -> Art:
    from cardgen.layout.assets.raster import raster_art

    return raster_art("the pasted picture", lambda: data)
