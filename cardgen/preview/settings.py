"""Changing a deck's settings from the page."""

from collections.abc import Mapping

from cardgen.decks.model import Deck
from cardgen.preview.project_files import Change, ProjectFiles, contents
from cardgen.problems import ProblemError
from cardgen.project.settings_writer import settings_text, with_deck_settings


def deck_settings_change(
    files: ProjectFiles, name: str, deck: Deck | None, settings: Mapping[str, object]
) -> Change:
    """The Decks sheet wins over cardgen.toml, and cardgen never writes to a workbook."""
    for setting in settings:
        if deck and (cell := deck.settings.get(setting)) and not cell.place.line:
            message = f"{setting} is set on the Decks sheet"
            raise ProblemError(message, cell.place, "change it there, or clear that cell")
    before = contents(files.settings)
    return Change(
        before, with_deck_settings(settings_text(files.settings.parent), name, settings).encode()
    )
