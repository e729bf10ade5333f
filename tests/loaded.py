"""Importing this does what each of the tests' servers would otherwise spend a second on."""

import gc
import os
import tempfile
from contextlib import chdir
from pathlib import Path

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def _load():
    import uvicorn.lifespan.off
    import uvicorn.loops.auto
    import uvicorn.protocols.http.auto  # noqa: F401
    from anyio._backends import _asyncio  # noqa: F401

    from cardgen import Project, cli  # noqa: F401
    from cardgen.app import home, pages  # noqa: F401
    from cardgen.press.raster import picture_of, png_bytes
    from cardgen.project.folder import workbooks_in
    from cardgen.referee.laptop import app  # noqa: F401
    from cardgen.referee.rendering import Renderer
    from cardgen.registry import installed_games
    from cardgen.resources import BUNDLED, icon_character
    from tests.warm_builds import shared_workbook

    for templates in (pages.TEMPLATES, Renderer(installed_games(), icon_character)._templates):
        for name in templates.list_templates(["html"]):
            templates.get_template(name)
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        Path("a.csv").write_text("Name,Cost,Text\nAnt,1,Digs.", "utf-8")
        [game] = Project().build("a.csv").games
        png_bytes(picture_of(game.decks[0].proofs[0].piece.front, 1))
        for book in map(shared_workbook, workbooks_in(BUNDLED / "spreadsheets")):
            for name in book.sheets:
                book.sheet(name)


_load()
gc.freeze()
