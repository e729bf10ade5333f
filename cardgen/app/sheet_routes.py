"""Sheet: the project's workbooks, and how each of their sheets is read."""

import re
from contextlib import suppress
from pathlib import Path

from starlette.requests import Request
from starlette.routing import Route

from cardgen.app import messages, starting
from cardgen.app.editor.deck_edits import column_changes
from cardgen.app.editor.messages import Where
from cardgen.app.editor.session import Session
from cardgen.app.editor.sharing import ask_if_shared
from cardgen.app.pages import Pages, Variables
from cardgen.app.project_files import Changes
from cardgen.app.requests import Json, Requests
from cardgen.app.settings import corrected_settings, fix_change, settings_change
from cardgen.app.sheet_grid import ROLES, ROWS_AT_ONCE, grid_of
from cardgen.decks.kinds import Grid, PieceKind
from cardgen.decks.roles import Role
from cardgen.decks.settings import (
    PLAIN_BACK,
    SKIP_SHEETS,
    TITLE,
    DeckSetting,
    DeckSettings,
    setting_called,
)
from cardgen.decks.sizes import SIZES
from cardgen.files import display_path
from cardgen.names import quoted
from cardgen.problems import Fix, ProblemError, SettingChange, raise_first
from cardgen.project.folder import workbooks_in
from cardgen.project.linked_sheets import pull_all
from cardgen.sheets.limits import MOST_BYTES
from cardgen.sheets.workbook import Workbook


def sheet_routes(session: Session, requests: Requests, pages: Pages) -> list[Route]:
    sheets, post = _Sheets(session), requests.taking_json
    endpoints = {
        "/start": post(messages.Start, sheets.start),
        "/sheet": requests.taking_file(messages.Upload, sheets.add, lambda _: MOST_BYTES),
        "/remove": post(messages.OfWorkbook, sheets.remove),
        "/pull": post(messages.Nothing, sheets.pull),
        "/settings": post(messages.Correction, sheets.settings),
        "/title": post(messages.Title, sheets.title),
        "/fix": post(messages.TakeFix, sheets.fix),
        "/undo": post(messages.Nothing, sheets.undo),
    }
    posts = (Route(path, each, methods=["POST"]) for path, each in endpoints.items())
    return [pages.route("/sheets", "sheets.html", sheets.page), *posts]


class _Sheets:
    def __init__(self, session: Session) -> None:
        self._session, self._preview = session, session.preview
        self._folder, self._files = session.preview.folder, session.files

    def page(self, request: Request) -> Variables:
        asked, showing = request.query_params, self._preview.showing
        paths = self._preview.named or self._folder.own_workbooks()
        path = next((p for p in paths if p.stem == asked.get("workbook")), next(iter(paths), None))
        game = showing.games.get(path) if path else None
        tabs, tab, sheet = list[str](), "", None
        with suppress(ProblemError, OSError):  # The list of problems has it.
            if path:
                workbook = Workbook(path)
                tabs = list(workbook.sheets)
                usual = (each.deck.settings.sheet for each in (game.decks if game else ()))
                tab = (
                    next(each for each in (asked.get("sheet"), *usual, *tabs) if each in tabs) or ""
                )
                sheet = workbook.sheet(tab)
        decks = [each for each in game.decks if each.deck.settings.sheet == tab] if game else []
        deck = next((d for d in decks if d.deck.name == asked.get("deck")), next(iter(decks), None))
        problems = [each for each in showing.all_problems if each.place.sheet in (tab, "", None)]
        problems = [
            p
            for p in problems
            if not (p.place.sheet and path and Path(p.place.file).name != path.name)
        ]
        first = (
            _first_row(sorted(sheet.grid), asked.get("from", ""), asked.get("cell", ""))
            if sheet
            else 0
        )
        return {
            "paths": paths,
            "path": path,
            "is_own": not (self._preview.is_new or self._preview.named),
            "spare": starting.spare_workbooks(self._folder),
            "game": game.data if game else None,
            "tabs": tabs,
            "tab": tab,
            "skipped": game.data.skipped_sheets if game else {},
            "decks": decks,
            "shown": deck,
            "usual_back": self._usual_back(deck.deck.settings) if deck else "",
            "grid": grid_of(sheet, deck, problems, first) if sheet else None,
            "problems": problems,
            "rows_at_once": ROWS_AT_ONCE,
            "role_names": ROLES,
            "roles": Role,
            "setting": DeckSetting,
            "kinds": PieceKind,
            "grids": Grid,
            "sizes": SIZES,
        }

    def _usual_back(self, deck: DeckSettings) -> str:
        """A deck that names its Front has no back unless it names that too."""
        if DeckSetting.FRONT not in deck.given:
            return ""
        twin = deck.front.replace("front", "back")
        return twin if twin != deck.front and self._folder.layouts().find(twin) else PLAIN_BACK

    def start(self, asked: messages.Start) -> Json:
        if asked.loose:
            if asked.loose not in (path.name for path in workbooks_in(self._folder.root)):
                raise ProblemError(f"{asked.loose} is no longer there", hint="reload the page")
            return self._started(starting.use(self._folder, asked.loose))
        if asked.replaced:
            return self._started(starting.bring_back(self._folder, asked.replaced))
        if asked.link is not None:
            return self._started(starting.from_link(self._folder, asked.link))
        return self._started(starting.from_game(self._folder, asked.game))

    def add(self, asked: messages.Upload, data: bytes) -> Json:
        if self._preview.named:
            message = f"this preview is of {self._preview.named[0].name} alone"
            raise ProblemError(message, hint="start it again without that name")
        return self._started(
            starting.from_file(self._folder, asked.name.rpartition("/")[2], data, asked.is_alone)
        )

    def remove(self, asked: messages.OfWorkbook) -> Json:
        if self._preview.is_new or self._preview.named:
            raise ProblemError("this workbook is not the project's own", hint="reload the page")
        paths = (each for each in self._folder.own_workbooks() if each.stem == asked.workbook)
        if not (path := next(paths, None)):
            raise ProblemError("that workbook is gone already", hint="reload the page")
        return self._started(starting.remove(self._folder, path))

    def pull(self, _: messages.Nothing) -> Json:
        pulled, problems = pull_all(self._folder.root)
        raise_first(problems)
        return self._started(f"Downloaded {', '.join(map(display_path, pulled))}.")

    def _started(self, notice: str) -> Json:
        self._preview.saved(set())
        return {"notice": notice}

    def settings(self, asked: messages.Correction) -> Json:
        path = self._remembered(asked.workbook)
        deck = self._preview.game(path, [asked.deck]).decks.get(asked.deck)
        is_designed = deck and deck.is_designed and deck.kind is PieceKind.CARDS
        layouts = self._without_column(asked) if is_designed and asked.role is Role.SKIP else {}
        if deck and deck.is_designed and asked.role is Role.SKIP and not layouts:
            self._refuse_if_printed(path, asked)
        settings = deck.settings if deck else DeckSettings(asked.deck, workbook=path.stem)
        change = settings_change(self._files, [(settings, corrected_settings(deck, asked))])
        self._files.write({self._files.settings: change} | layouts, _in_words(asked))
        self._preview.project.remember_cells(path.stem)
        if layouts:
            return {"notice": f"{asked.column} is taken off the design."}
        old_back = "".join(settings.entries(DeckSetting.BACK))
        if asked.setting == "Back" and old_back not in ("", "none", self._usual_back(settings)):
            return {"notice": f"Its back was {old_back}. Undo the last setting brings that back."}
        if deck and deck.is_designed and deck.kind is PieceKind.CARDS and asked.role is Role.SHOW:
            return {"notice": "This deck has a design. To print a column, drag it on under Design."}
        return {}

    def _without_column(self, asked: messages.Correction) -> Changes:
        """Returns the deck's layouts without it, under any heading that it has had."""
        opened = self._session.open(Where(workbook=asked.workbook, deck=asked.deck))
        if opened.deck.name != asked.deck:
            return {}
        former = [old for old, new in opened.renamed_columns.items() if new == asked.column]
        changes = column_changes(self._session, opened, [asked.column, *former], None)
        if not asked.is_for_all_decks:
            ask_if_shared(self._session, opened, changes)
        return changes

    def _refuse_if_printed(self, path: Path, asked: messages.Correction) -> None:
        game = self._preview.showing.games.get(path)
        decks = (each for each in (game.decks if game else ()) if each.deck.name == asked.deck)
        if any(each.reading and asked.column in each.reading.printed for each in decks):
            message = f"the design decides what prints, and it prints {asked.column}"
            raise ProblemError(message, hint="delete it from the card, under Design")

    def title(self, asked: messages.Title) -> Json:
        path, files = self._remembered(asked.workbook), self._files
        change = SettingChange("", TITLE, asked.title.strip() or None)
        files.write({files.settings: fix_change(files, [Fix("", path.stem, (change,))])})
        return {}

    def fix(self, asked: messages.TakeFix) -> Json:
        path, files = self._remembered(asked.workbook), self._files
        changes = [SettingChange(each.deck, each.key, each.value) for each in asked.changes]
        for change in changes:
            if not (setting_called(change.key) if change.deck else change.key == SKIP_SHEETS):
                raise ProblemError(
                    f"there is no setting {quoted(change.key)}", hint="reload the page"
                )
        files.write({files.settings: fix_change(files, [Fix("", path.stem, tuple(changes))])})
        self._preview.project.remember_cells(path.stem)
        return {}

    def undo(self, _: messages.Nothing) -> Json:
        step = self._files.undo() if self._files.to_undo_outside_the_editor else None
        return {"notice": f"Undone: {step.what}."} if step and step.what else {}

    def _remembered(self, workbook: str) -> Path:
        """Returns its path. A setting names columns and decks, so those must be known first."""
        path = self._session.named_workbook(workbook)
        self._preview.project.remember(path)
        return path


def _in_words(asked: messages.Correction) -> str:
    if asked.row is not None:
        what = f"{'printing' if asked.print else 'leaving out'} row {asked.row}"
    elif asked.role is Role.SKIP:
        what = f"leaving off {asked.column}"
    else:
        what = f"a job for {asked.column}" if asked.role else "a setting"
    return f"{what} of {asked.deck}, under Sheet"


def _first_row(numbers: list[int], start: str, cell: str) -> int:
    """Returns where the grid starts: as asked, or so that this cell is in it."""
    if found := re.fullmatch("[A-Z]+([0-9]{1,7})", cell):
        before = sum(number < int(found[1]) for number in numbers)
        return before - before % ROWS_AT_ONCE
    return min(int(start[:7]), max(0, len(numbers) - 1)) if start.isdecimal() else 0
