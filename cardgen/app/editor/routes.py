"""The editor's addresses. Each names its deck, side and card, and most answer with the view."""

import tempfile
from pathlib import Path

from starlette.routing import Route

from cardgen.app.editor import deck_edits, uploads
from cardgen.app.editor.edits import LayoutEdits
from cardgen.app.editor.session import Session
from cardgen.app.editor.view import view
from cardgen.app.requests import Json, Requests
from cardgen.layout.editing import structure
from cardgen.layout.editing.document import Document
from cardgen.problems import ProblemError
from cardgen.resources import icon_characters

_MOST_AT_ONCE, _MOST_ICONS = 40, 48


def editor_routes(session: Session, requests: Requests) -> list[Route]:
    editor = _Editor(session)
    handlers = (
        *(editor.view, editor.edit, editor.undo, editor.redo, editor.copy),
        *(editor.designs, editor.design, editor.size, editor.no_back, editor.share),
        *(editor.cards, editor.fonts, editor.font, editor.icons),
    )
    return [
        *(
            Route(f"/editor/{each.__name__}", requests.taking_json(each), methods=["POST"])
            for each in handlers
        ),
        Route(
            "/editor/upload",
            requests.taking_file(editor.upload, uploads.limit_for),
            methods=["POST"],
        ),
    ]


class _Editor:
    def __init__(self, session: Session) -> None:
        self._session, self._files = session, session.files

    def view(self, asked: Json) -> Json:
        return view(self._session, asked)

    def edit(self, asked: Json) -> Json:
        edits = LayoutEdits(self._session, self._session.open(asked), asked["bases"])
        for edit in asked["edits"]:
            edits.apply(edit)
        self._files.write(changes := edits.changes())
        shown = self.view(asked)
        if changes and not shown["root"] and all(edit["do"] != "source" for edit in asked["edits"]):
            cause = next((each["message"] for each in shown["problems"] if each["line"]), "")
            if cause:  # and not one card's cell
                self._files.undo()
                self._files.undone.clear()
                raise ProblemError(f"that would break the layout: {cause}", hint="it was not made")
        notice = " ".join(f"layouts/{name} is now your own copy." for name in edits.copied)
        return shown | {"selected": edits.selected, "notice": notice}

    def undo(self, asked: Json) -> Json:
        self._files.undo()
        return self.view(asked)

    def redo(self, asked: Json) -> Json:
        self._files.redo()
        return self.view(asked)

    def copy(self, asked: Json) -> Json:
        text = LayoutEdits(self._session, self._session.open(asked), asked["bases"]).text(
            asked["file"]
        )
        return {"xml": structure.source_of(Document(text), int(asked["number"]))}

    def designs(self, asked: Json) -> Json:
        with tempfile.TemporaryDirectory() as folder:
            opened = self._session.open(asked)
            return {
                "designs": deck_edits.design_pictures(
                    self._session, opened, asked["side"], Path(folder)
                )
            }

    def design(self, asked: Json) -> Json:
        opened = self._session.open(asked)
        changes, notice = deck_edits.design_changes(
            self._session, opened, asked["design"], asked["side"]
        )
        self._files.write(changes)
        return self.view(asked) | {"selected": [], "notice": notice}

    def size(self, asked: Json) -> Json:
        opened = self._session.open(asked)
        self._files.write(
            deck_edits.size_changes(self._session, opened, str(asked["size"]), asked["is_scaled"])
        )
        return self.view(asked)

    def no_back(self, asked: Json) -> Json:
        self._files.write(deck_edits.no_back_changes(self._session, self._session.open(asked)))
        return self.view(asked)

    def share(self, asked: Json) -> Json:
        self._files.write(deck_edits.sharing_changes(self._session, self._session.open(asked)))
        return self.view(asked) | {"notice": "Those decks now have this front and back."}

    def cards(self, asked: Json) -> Json:
        """A few at a time, so that an edit never waits long behind them."""
        opened, cards, start = self._session.open(asked), [], max(0, int(asked["start"]))
        for index in range(start, min(int(asked["end"]), start + _MOST_AT_ONCE, len(opened.cards))):
            (piece, problems), card = opened.lay_out(index), opened.cards[index][1]
            face = piece.back if asked["side"] == "back" else piece.front
            cells = [
                card.row[name] for name in asked["columns"] if card.row and name in card.row.table
            ]
            cards.append(
                {
                    "index": index,
                    "name": card.name,
                    "picture": self._session.picture(face) if face and asked["is_shown"] else None,
                    "severity": min((problem.severity for problem in problems), default=None),
                    "letters": sum(len(cell.text) for cell in cells),
                }
            )
        return {"cards": cards}

    def fonts(self, _: Json) -> Json:
        return {"fonts": list(uploads.computers_fonts())}

    def font(self, asked: Json) -> Json:
        uploads.copy_font(self._session, asked["font"])
        return self.view(asked)

    def icons(self, asked: Json) -> Json:
        words, icons = str(asked["words"]).lower().split(), icon_characters()
        folder = self._session.open(asked).engine.folder
        own = {Path(name).stem: "" for name in folder.names("icons/*")}
        found = [name for name in (*own, *icons) if all(word in name.lower() for word in words)]
        return {
            "icons": {name: icons.get(name, "") for name in sorted(found, key=len)[:_MOST_ICONS]}
        }

    def upload(self, query: Json, data: bytes) -> Json:
        return uploads.upload(self._session, self._session.open(query), query["name"], data)
