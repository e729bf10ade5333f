"""Layout engines that outlive one build, and with them the cards that they have laid out."""

from pathlib import Path

from cardgen.layout.engine import LayoutEngine
from cardgen.project.folder import Folder


class Engines:
    """An engine is used again while every file that it read, or looked for, is as it was."""

    def __init__(self, folder: Folder, shows_faults: bool = False) -> None:
        self._folder, self._shows_faults = folder, shows_faults
        self._kept: dict[tuple[Path, Path, bool], LayoutEngine] = {}

    def of(self, workbook: Path, low_ink: bool) -> LayoutEngine:
        self._kept = {key: engine for key, engine in self._kept.items() if key[0].exists()}
        # Messages name files from the current folder.
        key = workbook, Path.cwd(), low_ink
        files, engine = self._folder.layouts(workbook), self._kept.get(key)
        if not engine or _has_met_a_lack(engine) or not engine.folder.is_unchanged_in(files):
            engine = self._kept[key] = self._folder.engine(workbook, low_ink)
            engine.shows_faults = self._shows_faults
        return engine


def _has_met_a_lack(engine: LayoutEngine) -> bool:
    """By now the designer may have installed the font, or be able to fetch the icons."""
    return engine.fonts.lacks_a_character or engine.icons.has_failed_to_fetch
