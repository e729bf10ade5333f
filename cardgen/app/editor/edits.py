"""Carrying out the page's edits on layout files, as one step to undo."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import jinja2
import msgspec

from cardgen.app.editor import elements, messages
from cardgen.app.editor.session import OpenDeck, Session
from cardgen.app.editor.shared_edits import same_edit
from cardgen.app.project_files import Change, ConflictError, contents
from cardgen.files import fingerprint
from cardgen.keywords import Keywords
from cardgen.layout.editing import attributes, geometry, structure, words
from cardgen.layout.editing.document import Document, document_of
from cardgen.layout.shapes import Frame
from cardgen.layout.template.vocabulary import PLACE
from cardgen.problems import ProblemError


class LayoutEdits:
    """A bundled layout is read from where it is, and written into the project."""

    def __init__(self, session: Session, opened: OpenDeck, bases: Mapping[str, str]) -> None:
        self._files, self._opened, self._bases = session.files, opened, dict(bases)
        self._before: dict[str, bytes | None] = {}
        self._read: dict[str, str] = {}
        self._made: dict[str, int | None] = {}
        """The element that the last edit made in each file."""
        self.texts: dict[str, str] = {}
        self.selected: list[str] | None = None
        self.passed_over: set[str] = set()
        """The related layouts that have their own form of something that was edited."""

    def text(self, name: str) -> str:
        """Returns the layout with the edits so far. It refuses one saved since the page saw it."""
        if name not in self.texts:
            path = self._files.layout(name)
            self._before[name] = contents(path)
            text = self._opened.layout_text(name)
            is_seen = fingerprint(text.encode()) == self._bases.get(name)
            # An untouched copy from an earlier release is not what the page showed.
            is_shown = self._opened.engine.folder.find(name) == path
            if not is_seen or (is_shown and self._before[name] != text.encode()):
                raise ConflictError(path)
            self.texts[name] = self._read[name] = text
        return self.texts[name]

    def apply(
        self, edit: messages.Source | messages.ElementEdit, related: Sequence[str] = ()
    ) -> None:
        """`related` are the other layouts in which to make the same edit."""
        name, text = edit.file, self.text(edit.file)
        if isinstance(edit, messages.Source):
            typed = edit.text.replace("\r\n", "\n")
            self.texts[name] = typed.replace("\n", "\r\n") if "\r\n" in text else typed
            return
        if edit.number == "new":
            made = self._made.get(name)
            number = -1 if made is None else made  # no element is -1, so that is refused
        else:
            number = edit.number
        document = document_of(text)
        if self._edit(name, document, number, edit):
            self.selected = [f"{name}#{self._made[name]}"]
        elif isinstance(edit, messages.Delete):
            self.selected = []
        for other in related:
            if not self._repeat(edit, document, number, other):
                self.passed_over.add(other)

    def _edit(self, name: str, document: Document, number: int, edit: messages.ElementEdit) -> bool:
        """Returns whether that made an element, or put one in another place."""
        if isinstance(edit, messages.Add) and edit.kind == "ornament":
            contours = self._opened.engine.ornaments.find(edit.picture).contours
            edit = msgspec.structs.replace(edit, proportions=(contours.width, contours.height))
        columns = self._opened.columns
        if isinstance(edit, messages.Words):
            columns = columns + self._misspelt_columns(document, number, edit.words)
        result = edited(document, number, edit, columns)
        new, at = result if isinstance(result, tuple) else (result, None)
        try:
            jinja2.Environment().parse(new)
        except jinja2.TemplateSyntaxError as error:
            raise ProblemError("that would break the layout", hint="do it in the source") from error
        self.texts[name] = new
        if at is not None:
            self._made[name] = document_of(new).number_at(at)
        return at is not None

    def _misspelt_columns(self, document: Document, number: int, typed: str) -> list[str]:
        """Returns the newly typed [names] that are neither columns nor keywords.

        They are written as columns, so that the card gets an error instead of printing a typo.
        """
        document.tag(number)
        columns, keywords = self._opened.columns, self._opened.game.keywords
        old = attributes.words_of(document, number, columns) or ""
        kept = words.strays_in(old, words.columns_in(document.text, columns))
        return [
            name.removesuffix(words.OF_HEADING)
            for name in words.strays_in(typed, columns)
            if name not in kept and not (keywords and _is_a_token(f"[{name}]", keywords))
        ]

    def _repeat(self, edit: messages.ElementEdit, own: Document, number: int, name: str) -> bool:
        try:
            # The page has not seen this layout, so it is edited as it is now.
            self._bases.setdefault(name, fingerprint(self._opened.layout_text(name).encode()))
            other = document_of(self.text(name))
            if same := same_edit(edit, own, number, other, self._made.get(name)):
                self._edit(name, other, 0 if same.number == "new" else same.number, same)
            return same is not None
        except ProblemError:
            return False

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


def _is_a_token(typed: str, keywords: Keywords) -> bool:
    return any(keyword.is_token for keyword in keywords.within(typed))


def edited(
    document: Document, number: int, edit: messages.ElementEdit, columns: list[str]
) -> str | structure.Edited:
    match edit:
        case messages.Set():
            return _with_values(document, number, edit)
        case messages.Words():
            return attributes.with_words(document, number, edit.words, columns)
        case messages.ShowOnlyIf():
            return attributes.with_condition(document, number, msgspec.to_builtins(edit.rule))
        case messages.SetCardColor():
            return attributes.with_card_color(document, msgspec.to_builtins(edit.rule))
        case messages.Move():
            old, new, room = Frame(*edit.old), Frame(*edit.new), Frame(*edit.room)
            return geometry.moved(document, number, old, new, room, edit.stack, edit.scale)
        case messages.Free():
            places = [Frame(*each) for each in edit.places]
            return geometry.freed(document, number, places, Frame(*edit.room))
        case messages.Delete():
            return structure.removed(document, number)
        case messages.Duplicate():
            return structure.duplicated(document, number)
        case messages.Reorder():
            return structure.reordered(document, number, edit.beside, edit.is_after)
        case messages.Paste():
            return structure.inserted(document, number, edit.xml)
        case messages.Add():
            return structure.inserted(document, number, _new_element(document, edit), edit.before)
        case messages.ShowAs():
            return structure.replaced(document, number, _converted(document, number, edit))


def _with_values(document: Document, number: int, edit: messages.Set) -> str:
    document.tag(number)
    old, new = attributes.value_of(document, number, "field"), edit.values.get("field")
    text = attributes.with_attributes(document, number, msgspec.to_builtins(edit.values))
    if old and old["kind"] == "fixed" and isinstance(new, str):
        return attributes.with_labels_following(document_of(text), number, old["value"], new)
    return text


def _new_element(document: Document, edit: messages.Add) -> str:
    if edit.kind == "window art":
        values = {"field": edit.column or "", "fit": "cover", "placeholder": "yes"}
        return f"<image{attributes.written('image', values)}/>"
    if edit.kind == "frame":
        values = {"src": edit.picture, "fit": "cover", "bleed": "yes"}
        return f"<image{attributes.written('image', values)}/>"
    if edit.is_in_a_space and edit.column:
        return elements.in_a_space(edit.kind, edit.column)
    room = Frame(*(length / edit.scale for length in edit.room))
    larger = elements.enlargement(edit.kind, edit.scale)
    size = elements.size_of(edit.kind, room, edit.scale, larger)
    if shape := edit.proportions:
        scale = min(0.6 * size[0] / shape[0], 0.8 * size[1] / shape[1])
        size = round(shape[0] * scale, 1), round(shape[1] * scale, 1)
    content = elements.Content(
        edit.column, edit.color, edit.words, edit.is_number, edit.picture, larger
    )
    point = edit.point[0] / edit.scale, edit.point[1] / edit.scale
    place = elements.place_at(point, size, room)
    if geometry.is_scaled_itself(document):
        place = elements.anchored(place, room)
    if edit.kind == "code":
        return elements.code(place)
    return elements.element(edit.kind, content, place)


def _converted(document: Document, number: int, edit: messages.ShowAs) -> str:
    """It keeps its place and its colour."""
    tag = document.tag(number)
    values = {name: attributes.value_of(document, number, name) for name in (*PLACE, "color")}
    for name, value in values.items():
        if value and value["kind"] == "computed":
            raise attributes.computed_error(f"its {name}", document.line_at(tag.span[0]))
    content = elements.Content(edit.column, values.pop("color"))
    return elements.leaf(edit.kind, content, values)
