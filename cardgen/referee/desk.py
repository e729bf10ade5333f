"""What every page of the referee needs at hand: the store, the cards, and the templates."""

import secrets
import threading
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from starlette.exceptions import HTTPException
from starlette.responses import HTMLResponse

from cardgen.files import stamp
from cardgen.games.ruleset import rulesets
from cardgen.games.settings import setting_name, setting_text
from cardgen.project.catalogue import Catalogue, read_card_files
from cardgen.project.folder import Project
from cardgen.project.settings_file import settings_path
from cardgen.referee.store import Store
from cardgen.web.pages import templates


class Desk:
    def __init__(self, project: Project, card_files: Sequence[Path] = ()) -> None:
        self.project, self.store = project, Store(project.memory)
        self.join_addresses: list[str] = []
        self._pdfs = read_card_files(card_files)
        self._catalogues: dict[str, tuple[object, Catalogue]] = {}
        self._lock = threading.Lock()
        self._templates = templates(Path(__file__).parent / "templates")
        self._templates.globals |= {
            "nonce": lambda: secrets.token_hex(6),
            "setting_name": setting_name,
            "setting_text": setting_text,
        }
        for rules in {printing.rules for printing in self._pdfs.values()} & rulesets().keys():
            self.catalogue(rules).settings()

    def catalogue(self, rules: str) -> Catalogue:
        """Read again whenever a workbook is saved or a build is recorded."""
        if rules not in rulesets():
            raise HTTPException(404, "The referee does not know that game.")
        stamps = []
        for path in (
            *self.project.own_workbooks(),
            self.project.records.path,
            settings_path(self.project.root),
        ):
            with suppress(OSError):
                stamps.append((path, stamp(path)))
        with self._lock:
            if rules not in self._catalogues or self._catalogues[rules][0] != stamps:
                self._catalogues[rules] = (stamps, Catalogue(self.project, rules, self._pdfs))
            return self._catalogues[rules][1]

    def render(self, template: str, **variables: Any) -> str:
        usual = {"refusal": "", "can_join": bool(self.join_addresses)}
        return self._templates.get_template(template).render(usual | variables)

    def page(self, template: str, status: int = 200, **variables: Any) -> HTMLResponse:
        return HTMLResponse(self.render(template, **variables), status)
