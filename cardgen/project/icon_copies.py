"""A project's own copies of the game icons that it prints, with which it builds anywhere."""

from collections.abc import Iterable
from pathlib import Path

from cardgen import game_icons
from cardgen.files import write_whole
from cardgen.layout.assets.folder import LayoutFolder
from cardgen.layout.shapes import Drawing


def keep_copies(root: Path, folder: LayoutFolder, drawings: Iterable[Drawing]) -> None:
    for name in sorted({icon.name for drawing in drawings for icon in drawing.credited_icons}):
        if not folder.find(copy := game_icons.copy_name(name)):
            write_whole(root / "layouts" / copy, game_icons.copy_of(name))
