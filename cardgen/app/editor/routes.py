"""The editor's addresses. Each names its deck, side and card, and most answer with the view."""

import tempfile
from pathlib import Path

from starlette.routing import Route

from cardgen.app.editor import deck_edits, messages, uploads
from cardgen.app.editor.edits import LayoutEdits
from cardgen.app.editor.messages import Where
from cardgen.app.editor.session import OpenDeck, Session
from cardgen.app.editor.view import view
from cardgen.app.requests import Json, Requests
from cardgen.layout.editing import structure
from cardgen.layout.editing.document import Document
from cardgen.problems import ProblemError
from cardgen.resources import icon_characters

_MOST_AT_ONCE, _MOST_ICONS = 40, 48


def editor_routes(session: Session, requests: Requests) -> list[Route]:
    editor, take = _Editor(session), requests.taking_json
    endpoints = {
        "view": take(Where, editor.view),
        "edit": take(messages.Edits, editor.edit),
        "undo": take(Where, editor.undo),
        "redo": take(Where, editor.redo),
        "copy": take(messages.Copy, editor.copy),
        "designs": take(Where, editor.designs),
        "design": take(messages.Design, editor.design),
        "size": take(messages.Resize, editor.size),
        "no_back": take(Where, editor.no_back),
        "share": take(Where, editor.share),
        "cards": take(messages.Strip, editor.cards),
        "fonts": take(Where, editor.fonts),
        "font": take(messages.Font, editor.font),
        "icons": take(messages.IconSearch, editor.icons),
        "upload": requests.taking_file(messages.Upload, editor.upload, uploads.limit_for),
    }
    return [Route(f"/editor/{name}", each, methods=["POST"]) for name, each in endpoints.items()]


class _Editor:
    def __init__(self, session: Session) -> None:
        self._session, self._files = session, session.files

    def _remembered(self, asked: Where) -> OpenDeck:
        """Returns the deck, once the reading that its design rests on is written down."""
        self._session.preview.project.remember(self._session.workbook(asked.workbook))
        self._session.forget(set())
        return self._session.open(asked)

    def view(self, asked: Where) -> Json:
        return view(self._session, asked)

    def edit(self, asked: messages.Edits) -> Json:
        edits = LayoutEdits(self._session, self._session.open(asked), asked.bases)
        for edit in asked.edits:
            edits.apply(edit)
        self._files.write(changes := edits.changes())
        shown = self.view(asked)
        is_typed = any(isinstance(edit, messages.Source) for edit in asked.edits)
        if changes and not shown["root"] and not is_typed:
            cause = next((each["message"] for each in shown["problems"] if each["line"]), "")
            if cause:  # and not one card's cell
                self._files.undo()
                self._files.undone.clear()
                raise ProblemError(f"that would break the layout: {cause}", hint="it was not made")
        notice = " ".join(f"layouts/{name} is now your own copy." for name in edits.copied)
        return shown | {"selected": edits.selected, "notice": notice}

    def undo(self, asked: Where) -> Json:
        self._files.undo()
        return self.view(asked)

    def redo(self, asked: Where) -> Json:
        self._files.redo()
        return self.view(asked)

    def copy(self, asked: messages.Copy) -> Json:
        text = LayoutEdits(self._session, self._session.open(asked), asked.bases).text(asked.file)
        return {"xml": structure.source_of(Document(text), asked.number)}

    def designs(self, asked: Where) -> Json:
        with tempfile.TemporaryDirectory() as folder:
            opened = self._session.open(asked)
            return {
                "designs": deck_edits.design_pictures(
                    self._session, opened, asked.side, Path(folder)
                )
            }

    def design(self, asked: messages.Design) -> Json:
        opened = self._remembered(asked)
        changes, notice = deck_edits.design_changes(self._session, opened, asked.design, asked.side)
        self._files.write(changes)
        self._remembered(asked)
        return self.view(asked) | {"selected": [], "notice": notice}

    def size(self, asked: messages.Resize) -> Json:
        opened = self._remembered(asked)
        self._files.write(
            deck_edits.size_changes(self._session, opened, asked.size, asked.is_scaled)
        )
        return self.view(asked)

    def no_back(self, asked: Where) -> Json:
        self._files.write(deck_edits.no_back_changes(self._session, self._remembered(asked)))
        return self.view(asked)

    def share(self, asked: Where) -> Json:
        self._files.write(deck_edits.sharing_changes(self._session, self._remembered(asked)))
        return self.view(asked) | {"notice": "Those decks now have this front and back."}

    def cards(self, asked: messages.Strip) -> Json:
        """A few at a time, so that an edit never waits long behind them."""
        opened, cards, start = self._session.open(asked), [], max(0, asked.start)
        for index in range(start, min(asked.end, start + _MOST_AT_ONCE, len(opened.cards))):
            (piece, problems), card = opened.lay_out(index), opened.cards[index][1]
            face = piece.back if asked.side == "back" else piece.front
            cells = [
                card.row[name] for name in asked.columns if card.row and name in card.row.table
            ]
            cards.append(
                {
                    "index": index,
                    "name": card.name,
                    "picture": self._session.picture(face) if face and asked.is_shown else None,
                    "severity": min((problem.severity for problem in problems), default=None),
                    "letters": sum(len(cell.text) for cell in cells),
                }
            )
        return {"cards": cards}

    def fonts(self, _: Where) -> Json:
        return {"fonts": list(uploads.computers_fonts())}

    def font(self, asked: messages.Font) -> Json:
        uploads.copy_font(self._session, asked.font)
        return self.view(asked)

    def icons(self, asked: messages.IconSearch) -> Json:
        words, icons = asked.words.lower().split(), icon_characters()
        folder = self._session.open(asked).engine.folder
        own = {Path(name).stem: "" for name in folder.names("icons/*")}
        found = [name for name in (*own, *icons) if all(word in name.lower() for word in words)]
        return {
            "icons": {name: icons.get(name, "") for name in sorted(found, key=len)[:_MOST_ICONS]}
        }

    def upload(self, query: messages.Upload, data: bytes) -> Json:
        return uploads.upload(self._session, self._session.open(query), query.name, data)
