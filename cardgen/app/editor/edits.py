"""Carrying out the page's edits on layout files, as one step to undo."""

from collections.abc import Mapping
from pathlib import Path

import jinja2
import msgspec

from cardgen.app.editor import elements, messages
from cardgen.app.editor.session import OpenDeck, Session
from cardgen.app.project_files import Change, ConflictError, contents
from cardgen.files import fingerprint
from cardgen.layout.editing import attributes, geometry, structure
from cardgen.layout.editing.document import Document
from cardgen.layout.shapes import Frame
from cardgen.layout.template.vocabulary import PLACE
from cardgen.problems import ProblemError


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
            # An untouched copy from an earlier release is not what the page showed.
            is_shown = self._opened.engine.folder.find(name) == path
            if not is_seen or (is_shown and self._before[name] != text.encode()):
                raise ConflictError(path)
            self.texts[name] = self._read[name] = text
        return self.texts[name]

    def apply(self, edit: messages.Source | messages.ElementEdit) -> None:
        name, text = edit.file, self.text(edit.file)
        if isinstance(edit, messages.Source):
            typed = edit.text.replace("\r\n", "\n")
            self.texts[name] = typed.replace("\n", "\r\n") if "\r\n" in text else typed
            return
        made = int(self.selected[0].rpartition("#")[2]) if self.selected else -1
        number = made if edit.number == "new" else edit.number
        new = edited(Document(text), number, edit, self._opened.columns)
        if isinstance(new, tuple):
            new, at = new
            self.selected = [f"{name}#{Document(new).number_at(at)}"]
        elif isinstance(edit, messages.Delete):
            self.selected = []
        try:
            jinja2.Environment().parse(new)
        except jinja2.TemplateSyntaxError as error:
            raise ProblemError("that would break the layout", hint="do it in the source") from error
        self.texts[name] = new

    def changes(self) -> dict[Path, Change]:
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


def edited(
    document: Document, number: int, edit: messages.ElementEdit, columns: list[str]
) -> str | structure.Edited:
    match edit:
        case messages.Set():
            return attributes.with_attributes(document, number, msgspec.to_builtins(edit.values))
        case messages.Words():
            return attributes.with_words(document, number, edit.words, columns)
        case messages.ShowOnlyIf():
            return attributes.with_condition(document, number, msgspec.to_builtins(edit.rule))
        case messages.SetCardColor():
            return attributes.with_card_color(document, msgspec.to_builtins(edit.rule))
        case messages.Move():
            old, new, room = Frame(*edit.old), Frame(*edit.new), Frame(*edit.room)
            return geometry.moved(document, number, old, new, room, edit.stack)
        case messages.Free():
            return geometry.freed(document, number, [Frame(*each) for each in edit.places])
        case messages.Delete():
            return structure.removed(document, number)
        case messages.Duplicate():
            return structure.duplicated(document, number)
        case messages.Reorder():
            return structure.reordered(document, number, edit.beside, edit.is_after)
        case messages.Paste():
            return structure.inserted(document, number, edit.xml)
        case messages.Add():
            return structure.inserted(document, number, _new_element(edit), edit.before)
        case messages.ShowAs():
            return structure.replaced(document, number, _converted(document, number, edit))


def _new_element(edit: messages.Add) -> str:
    if edit.kind == "frame":
        values = {"src": edit.picture, "fit": "cover", "bleed": "yes"}
        return f"<image{attributes.written('image', values)}/>"
    room = Frame(*edit.room)
    size = elements.size_of(edit.kind, room)
    if shape := edit.proportions:
        scale = min(0.6 * size[0] / shape[0], 0.8 * size[1] / shape[1])
        size = round(shape[0] * scale, 1), round(shape[1] * scale, 1)
    content = elements.Content(edit.column, edit.color, edit.words, edit.is_number, edit.picture)
    return elements.element(edit.kind, content, elements.place_at(edit.point, size, room))


def _converted(document: Document, number: int, edit: messages.ShowAs) -> str:
    """It keeps its place and its colour."""
    tag = document.tag(number)
    values = {name: attributes.value_of(document, number, name) for name in (*PLACE, "color")}
    for name, value in values.items():
        if value and value["kind"] == "computed":
            raise attributes.computed_error(f"its {name}", document.line_at(tag.span[0]))
    content = elements.Content(edit.column, values.pop("color"))
    return elements.leaf(edit.kind, content, values)
