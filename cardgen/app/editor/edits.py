"""Carrying out the page's edits on layout files, as one step to undo."""

from collections.abc import Mapping
from typing import Any

import jinja2

from cardgen.app.editor import elements
from cardgen.app.editor.session import OpenDeck, Session
from cardgen.app.project_files import Change, ConflictError, contents
from cardgen.files import fingerprint
from cardgen.layout.editing import attributes, geometry, structure
from cardgen.layout.editing.document import Document
from cardgen.layout.shapes import Frame
from cardgen.layout.template.vocabulary import PLACE
from cardgen.problems import ProblemError

Edit = Mapping[str, Any]


class LayoutEdits:
    """A bundled layout is read from where it is, and written into the project."""

    def __init__(self, session: Session, opened: OpenDeck, bases: Mapping[str, str]) -> None:
        self._files, self._opened, self._bases = session.files, opened, bases
        self._before: dict[str, bytes | None] = {}
        self._read: dict[str, str] = {}
        self.texts: dict[str, str] = {}
        self.selected: list[str] | None = None

    def text(self, name: str) -> str:
        if name not in self.texts:
            path = self._files.layout(name)
            self._before[name], text = contents(path), self._opened.layout_text(name)
            is_seen = fingerprint(text.encode()) == self._bases.get(name)
            if not is_seen or self._before[name] not in (None, text.encode()):
                raise ConflictError(path)
            self.texts[name] = self._read[name] = text
        return self.texts[name]

    def apply(self, edit: Edit) -> None:
        name, text = str(edit["file"]), self.text(edit["file"])
        if edit["do"] == "source":
            typed = str(edit["text"]).replace("\r\n", "\n")
            self.texts[name] = typed.replace("\n", "\r\n") if "\r\n" in text else typed
            return
        if edit.get("number") == "new" and self.selected:  # what the edit before it made
            edit = {**edit, "number": self.selected[0].rpartition("#")[2]}
        new = edited(Document(text), edit, self._opened.columns)
        if isinstance(new, tuple):
            new, at = new
            self.selected = [f"{name}#{Document(new).number_at(at)}"]
        elif edit["do"] == "delete":
            self.selected = []
        try:
            jinja2.Environment().parse(new)
        except jinja2.TemplateSyntaxError as error:
            raise ProblemError("that would break the layout", hint="do it in the source") from error
        self.texts[name] = new

    def changes(self) -> dict[Any, Change]:
        return {
            self._files.layout(name): Change(self._before[name], text.encode())
            for name, text in self.texts.items()
            if text != self._read[name]
        }

    @property
    def copied(self) -> list[str]:
        return [
            n for n, text in self.texts.items() if self._before[n] is None and text != self._read[n]
        ]


def edited(document: Document, edit: Edit, columns: list[str]) -> str | structure.Edited:
    number = int(edit.get("number", 0))
    match edit["do"]:
        case "set":
            return attributes.with_attributes(document, number, edit["values"])
        case "words":
            return attributes.with_words(document, number, str(edit["words"]), columns)
        case "condition":
            return attributes.with_condition(document, number, edit["rule"])
        case "card color":
            return attributes.with_card_color(document, edit["rule"])
        case "move":
            old, new, room = (Frame(*map(float, edit[name])) for name in ("old", "new", "room"))
            return geometry.moved(document, number, old, new, room, edit.get("stack", ""))
        case "free":
            return geometry.freed(document, number, [Frame(*each) for each in edit["places"]])
        case "delete":
            return structure.removed(document, number)
        case "duplicate":
            return structure.duplicated(document, number)
        case "reorder":
            return structure.reordered(
                document, number, int(edit["beside"]), bool(edit["is_after"])
            )
        case "paste":
            return structure.inserted(document, number, str(edit["xml"]))
        case "add":
            return structure.inserted(document, number, _new_element(edit), edit.get("before"))
        case "show as":
            return structure.replaced(document, number, _converted(document, number, edit))
    raise ValueError(edit["do"])


def _new_element(edit: Edit) -> str:
    if edit["kind"] == "frame":
        values = {"src": str(edit["picture"]), "fit": "cover", "bleed": "yes"}
        return f"<image{attributes.written('image', values)}/>"
    room, kind = Frame(*map(float, edit["room"])), edit["kind"]
    size = elements.size_of(kind, room)
    if shape := edit.get("proportions"):
        scale = min(0.6 * size[0] / shape[0], 0.8 * size[1] / shape[1])
        size = round(shape[0] * scale, 1), round(shape[1] * scale, 1)
    return elements.element(kind, edit, elements.place_at(edit["point"], size, room))


def _converted(document: Document, number: int, edit: Edit) -> str:
    """It keeps its place and its colour."""
    tag = document.tag(number)
    values = {name: attributes.value_of(document, number, name) for name in (*PLACE, "color")}
    for name, value in values.items():
        if value and value["kind"] == "computed":
            raise attributes.computed_error(f"its {name}", document.line_at(tag.span[0]))
    color = values.pop("color")
    return elements.leaf(edit["kind"], {"column": edit["column"], "color": color}, values)
