"""One face of one card, as the editor's page needs it: its picture, and what is on it and where."""

from contextlib import suppress
from pathlib import Path

from cardgen.app.editor.card_icons import icons_shown
from cardgen.app.editor.card_types import types_shown
from cardgen.app.editor.choices import deck_choices
from cardgen.app.editor.messages import Where
from cardgen.app.editor.session import OpenDeck, Session, card_index
from cardgen.app.editor.themes import theme_shown
from cardgen.app.requests import Json, shown
from cardgen.decks.settings import FACE_FRONT
from cardgen.files import fingerprint
from cardgen.layout.assets.pictures import load_art
from cardgen.layout.boxes.tracer import Traced
from cardgen.layout.editing import attributes, words
from cardgen.layout.editing.document import Document, document_of
from cardgen.layout.editing.logic import Rule
from cardgen.layout.shapes import Frame
from cardgen.layout.template.tree import Container, ImageBox, PathBox
from cardgen.layout.template.vocabulary import BLOCKS
from cardgen.names import matching
from cardgen.problems import Kind, ProblemError, merge_problems

_STYLE = (
    "font",
    "size",
    "min_size",
    "weight",
    "italic",
    "color",
    "case",
    "align",
    "valign",
    "outline",
    "overlap",
    "scale",
)
_MOST_NODES = 60
"""Under one parent. More are decoration that a loop draws."""


class _StaleError(Exception):
    """A layout was saved since the engine read it."""


def view(session: Session, asked: Where) -> Json:
    try:
        return _view(session, asked)
    except _StaleError:
        session.forget(set())
        return _view(session, asked, is_strict=False)


def _view(session: Session, asked: Where, is_strict: bool = True) -> Json:
    version = session.preview.version
    opened = session.open(asked)
    index = card_index(opened, asked)
    is_back = asked.side == "back"
    traces: list[Traced | None] = []
    piece, problems = opened.lay_out(index, traces)
    layout = opened.layout_of(index, asked.side)
    _, card = opened.cards[index]
    described = _Described(opened, is_strict)
    if layout:
        described.document(layout)
    side = 1 if is_back else 0
    trace = traces[side] if side < len(traces) else None
    root = described.node(trace) if trace else None
    rows = {card.row.number} if card.row else set()
    own = [problem for problem in opened.deck.problems if problem.place.rows & rows]
    theme = trace.box.theme if trace and isinstance(trace.box, Container) else ""
    assets = opened.engine.themed(theme)
    face = piece.back if is_back else piece.front
    return {
        "version": version,
        "workbook": opened.workbook.stem,
        "deck": opened.deck.name,
        "side": "back" if is_back else "front",
        "card": index,
        "count": len(opened.cards),
        "name": card.name,
        "outline": piece.outline._asdict(),
        "picture": session.picture(face) if face else None,
        "layout": layout,
        "is_plain": bool(layout and layout.startswith("plain/") and layout != FACE_FRONT),
        "solid_pictures": _solid_pictures(trace, opened) if trace else [],
        "root": root,
        "elements": described.elements,
        "files": described.files(session.preview.folder.root.resolve() / "layouts"),
        "theme": theme_shown(assets, theme),
        "types": types_shown(opened, index, asked.side),
        "icons": icons_shown(opened, index),
        "printed_columns": opened.printed_columns(index, asked.side),
        "is_face": layout == FACE_FRONT,
        "card_color": described.card_color(layout),
        "problems": list(map(shown, merge_problems([*problems, *own]))),
        "lacking_columns": sorted({each.value for each in problems if each.kind is Kind.NO_COLUMN}),
        "can_undo": session.files.can_reverse(session.files.done),
        "can_redo": session.files.can_reverse(session.files.undone),
        **deck_choices(session, opened, index, assets),
    }


def _solid_pictures(card: Traced, opened: OpenDeck) -> list[str]:
    """Returns the names of the card's fixed pictures that have no hole for art to show through."""
    names = []
    for box in (child.box for child in card.children):
        if isinstance(box, ImageBox) and box.name:
            with suppress(ProblemError):
                if not load_art(opened.engine.folder, box.name).has_holes:
                    names.append(box.name)
    return names


class _Described:
    def __init__(self, opened: OpenDeck, is_strict: bool) -> None:
        self._opened, self._is_strict = opened, is_strict
        self._renamed = opened.renamed_columns
        self._texts: dict[str, str] = {}
        self._documents: dict[str, Document | None] = {}
        self._names: dict[Path, str] = {}
        self.elements: dict[str, Json] = {}

    def document(self, name: str) -> Document | None:
        if name not in self._documents:
            self._texts[name] = self._opened.layout_text(name)
            try:
                self._documents[name] = document_of(self._texts[name])
            except ProblemError:  # the card's problems have it
                self._documents[name] = None
        return self._documents[name]

    def files(self, own: Path) -> Json:
        return {
            name: {
                "text": text,
                "base": fingerprint(text.encode()),
                "is_own": (own / name).exists(),
            }
            for name, text in self._texts.items()
        }

    def card_color(self, layout: str | None) -> Json | None:
        document = self.document(layout) if layout else None
        found = attributes.card_color_of(document) if document else None
        if not (document and found):
            return None
        return self._with_heading(found[1]) | {"line": document.line_at(found[0].start)}

    def node(self, traced: Traced) -> Json:
        box = traced.box
        children = [self.node(child) for child in traced.children[:_MOST_NODES]]
        return {
            "key": self._key(traced),
            "tag": box.tag,
            "frame": _drawn_frame(traced),
            "turn": box.place.turn,
            "room": traced.room,
            "holds_words": box.holds_words,
            "has_error": traced.has_error,
            "style": {name: getattr(traced.style, name) for name in _STYLE}
            | {"size": _typed_size(traced)},
            "values": dict(box.written),
            "children": children,
        }

    def _key(self, traced: Traced) -> str | None:
        source = traced.box.source
        if not (source and source.file.path):
            return None
        if source.file.path not in self._names:
            name = self._names[source.file.path] = self._opened.layout_name(source.file.path)
            self.document(name)
            if (
                self._is_strict
                and self._texts[name].lstrip("\ufeff").splitlines() != source.file.text.splitlines()
            ):
                raise _StaleError
        name = self._names[source.file.path]
        document = self._documents[name]
        # An element that Jinja itself made has the source of the one round it.
        if not document or source.number >= len(document.tags):
            return None
        if document.tags[source.number].name != traced.box.tag:
            return None
        children = document.children(source.number)
        hidden = (number for child in children for number in document.children(child))
        for number in (source.number, *children, *hidden):
            key = f"{name}#{number}"
            if key not in self.elements and document.tags[number].name in (*BLOCKS, "card"):
                self.elements[key] = self._element(name, document, number)
        return f"{name}#{source.number}"

    def _element(self, name: str, document: Document, number: int) -> Json:
        tag, is_text = document.tags[number], document.tags[number].name == "text"
        values = {
            each: {
                **(attributes.value_of(document, number, each) or {}),
                "line": document.line_at(span[0]),
            }
            for each, span in tag.attributes.items()
        }
        if "value" in values.get("field", {}):
            values["field"]["value"] = self._heading(values["field"]["value"])
        typed = attributes.words_of(document, number, self._opened.columns) if is_text else None
        condition = attributes.condition_of(document, number)
        inside = (document.tags[n] for n in (number, *document.children(number)))
        return {
            "file": name,
            "number": number,
            "line": document.line_at(tag.span[0]),
            "tag": tag.name,
            "parent": None if tag.parent is None else f"{name}#{tag.parent}",
            "attributes": {name: self._with_heading(rule) for name, rule in values.items()},
            "words": typed and words.with_headings(typed, self._renamed),
            "condition": condition and self._with_heading(condition),
            "columns": sorted({self._heading(name) for each in inside for name in each.columns}),
        }

    def _heading(self, name: str) -> str:
        """A layout goes on naming a renamed column as it was. The page shows it as it is."""
        return next((self._renamed[old] for old in matching(name, self._renamed)), name)

    def _with_heading(self, rule: Rule) -> Json:
        return {**rule, "column": self._heading(rule["column"])} if "column" in rule else {**rule}


def _typed_size(traced: Traced) -> float:
    """Returns its text's size as the layout has it, before that is scaled to the card."""
    own: float | None = traced.box.style.fields.get("size")
    return own or round(traced.style.size / traced.style.scale, 2)


def _drawn_frame(traced: Traced) -> Frame:
    """A line or a polygon fills its parent, but is picked up by its points."""
    if not isinstance(traced.box, PathBox) or traced.box.place.turn:
        return traced.frame
    across, down = zip(*traced.box.points, strict=True)
    x, y = traced.frame.x + min(across), traced.frame.y + min(down)
    return Frame(x, y, max(across) - min(across), max(down) - min(down))
