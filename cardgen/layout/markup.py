"""Reading what is inside a <text> element into measured words."""

import re

from cardgen.layout.fonts import printable
from cardgen.layout.repeats import Element
from cardgen.layout.sources import Sources
from cardgen.layout.style import Style
from cardgen.layout.templates import LINE_BREAK
from cardgen.layout.typeset import ICON_EMS, Paragraph, Passage, Piece, Word
from cardgen.layout.vocabulary import EMPHASES, INLINE, Attributes
from cardgen.names import suggestion
from cardgen.problems import ProblemError, warning
from cardgen.sheets.cells import PLAIN, STRUCK, Cell, Run

# A line may break after a space, a dash or a slash, and around an emoji or an ideograph.
_WIDE = "\u2190-\u2bff\u2e80-\u9fff\U0001f000-\U0003ffff\U00100000-\U0010ffff"
_NEW_LINE = f"\n{LINE_BREAK}\u2029"
_DASH, _WIDE_ONE = r"[-–—/\\_]", f"[{_WIDE}][.,;:!?)、。]*"
_GAP = f" \t{_NEW_LINE}{_WIDE}"
_TOKENS = re.compile(
    rf"[{_NEW_LINE}]|[ \t]+|{_WIDE_ONE}|[^{_GAP}]+?(?:{_DASH}(?=[^\W\d])|(?=[{_GAP}]|\Z))"
)
_BREAKS_AFTER = re.compile(rf"(?:.{_DASH}|{_WIDE_ONE})\Z")
_LAYOUT_SPACE = re.compile(r"[ \t\r\n]+")
_STRUCK_WORDS = re.compile(f"((?:\\S{STRUCK})+(?: (?:\\S{STRUCK})+)*)")
_SMALLER = 0.65
_RISES = {0: 0.0, 1: 0.55, -1: -0.22}
_UNDERLINE, _STRIKE = -0.12, 0.3
_ICON = re.compile(r"(?<!\{)\{([\w][\w -]*)\}(?!\})")


def read_passage(
    element: Element, attributes: Attributes, style: Style, sources: Sources
) -> Passage:
    reader = _Reader(sources, element, style, attributes.get("icons", False))
    if "field" in attributes:
        reader.add_cell(sources.cell(attributes["field"]), style, reader.icons)
    reader.add_children(element, style)
    passage = reader.passage
    passage.paragraphs = [paragraph for paragraph in passage.paragraphs if paragraph.words]
    return passage


class _Reader:
    def __init__(self, sources: Sources, element: Element, style: Style, icons: bool) -> None:
        self.sources, self.supplies, self.element = sources, sources.supplies, element
        self.base, self.icons = style, icons
        self.passage = Passage([Paragraph([], style.align)], [])
        self.open: Word | None = None

    @property
    def words(self) -> list[Word]:
        return self.passage.paragraphs[-1].words

    def add_children(self, element: Element, style: Style) -> None:
        self.add_typed(element.text, element, style)
        for child in element:
            try:
                self.add_element(self.supplies.templates.repeats.expanded(child), style)
            except ProblemError as error:
                raise self.sources.located(error, child) from None
            self.add_typed(child.tail, element, style)

    def add_element(self, element: Element, outer: Style) -> None:
        tag, attributes = element.tag, self.sources.attributes(element)
        if tag not in INLINE:
            raise ProblemError(f"<{tag}> can't go inside <text>", hint=suggestion(tag, INLINE))
        style = outer.changed_by(attributes).emphasised(EMPHASES.get(tag, PLAIN))
        if tag == "br":
            self.break_line()
        elif tag == "field":
            cell = self.sources.cell(attributes.get("name", ""))
            self.add_cell(cell, style, attributes.get("icons", self.icons))
        elif tag == "icon":
            name, cells = named(attributes, "name", self.sources)
            try:
                self.add_icon(name, style)
            except ProblemError as error:
                raise self.sources.located(error, element, cells) from None
        elif tag == "p":
            self.start_paragraph(style, attributes)
            self.add_children(element, style)
            self.start_paragraph(outer, Attributes())
        else:
            self.add_children(element, style)

    def start_paragraph(self, style: Style, attributes: Attributes) -> None:
        paragraph = Paragraph(
            [], style.align, style.size / self.base.size, attributes.get("gap", 0)
        )
        paragraph.keep = attributes.get("keep", False)
        self.passage.paragraphs.append(paragraph)
        self.open = None
        if bullet := attributes.get("bullet"):
            pieces = self.pieces(bullet, style.emphasised(EMPHASES["b"]))
            paragraph.bullet = Word(pieces, sum(piece.width for piece in pieces))
            paragraph.indent = max(paragraph.bullet.width + 0.35, 1.1 * paragraph.scale)

    def add_typed(self, text: str | None, element: Element, style: Style) -> None:
        if not text:
            return
        try:
            self.add_text(_LAYOUT_SPACE.sub(" ", text), style, self.icons)
        except ProblemError as error:
            raise self.sources.located(error, element, self.sources.origin(text)) from None

    def add_cell(self, cell: Cell, style: Style, icons: bool) -> None:
        if cell.text:
            self.passage.cells.append(cell)
        self.color(style)
        self.supplies.fonts.typeface(style.font, style.weight, style.italic)
        try:
            for run in cell.runs or (Run(cell.text),):
                styled = style.emphasised(run.emphasis) if cell.runs else style
                self.add_text(run.text, styled, icons)
        except ProblemError as error:
            raise self.sources.located(error, None, [cell]) from None

    def add_text(self, text: str, style: Style, icons: bool) -> None:
        if STRUCK in text:
            for index, part in enumerate(_STRUCK_WORDS.split(text)):
                own = style._replace(strike=True) if index % 2 else style
                self.add_text(part.replace(STRUCK, ""), own, icons)
            return
        if style.font and text.strip():
            self.check_font(style)
        for index, part in enumerate(_ICON.split(text) if icons else [text]):
            if index % 2:
                self.add_icon(part, style)
                continue
            for token in _TOKENS.findall(
                printable(part.upper() if style.case == "upper" else part)
            ):
                if token[0] in " \t":
                    self.add_space(style)
                elif token in _NEW_LINE:
                    self.break_line()
                else:
                    self.add_pieces(self.pieces(token, style))
                    if not token[-1].isalpha() or not token.isascii():
                        self.open = None if _BREAKS_AFTER.search(token) else self.open

    def check_font(self, style: Style) -> None:
        if lacking := self.supplies.fonts.typeface(style.font, style.weight, style.italic).lacks:
            message = (
                f"the font {style.font} has no {lacking} file, so {lacking} text prints without it"
            )
            name = f"{style.font}-{lacking.title().replace(' ', '')}.ttf"
            hint = f"put {name} in layouts/fonts/"
            self.sources.problems.append(
                warning(message, self.sources.place(self.element), hint, message)
            )

    def add_space(self, style: Style) -> None:
        if self.words and not self.words[-1].ends_line:
            self.words[-1].space = self.pieces(" ", style)[0]
        self.open = None

    def add_icon(self, name: str, style: Style) -> None:
        if name:
            icon, scale = self.supplies.icons.find(name), style.size / self.base.size
            self.add_pieces([Piece(icon, None, ICON_EMS * scale, scale, self.color(style), 0)])

    def add_pieces(self, pieces: list[Piece]) -> None:
        if self.open is None:
            self.open = Word()
            self.words.append(self.open)
        self.open.pieces += pieces
        for piece in pieces:
            self.open.width += piece.width

    def break_line(self) -> None:
        if not self.words or self.words[-1].ends_line:
            self.words.append(Word())
        self.words[-1].ends_line, self.open = True, None

    def pieces(self, text: str, style: Style) -> list[Piece]:
        scale = style.size / self.base.size
        self.passage.smallest = min(self.passage.smallest, scale)
        measured = self.supplies.measured
        if (text, style, scale) not in measured:
            measured[text, style, scale] = self.measure(text, style, scale)
        return measured[text, style, scale]

    def measure(self, text: str, style: Style, scale: float) -> list[Piece]:
        spacing, color = style.spacing / 100, self.color(style)
        typeface = self.supplies.fonts.typeface(style.font, style.weight, style.italic)
        scale *= _SMALLER if style.raised else 1
        look = (
            color,
            spacing,
            _RISES[style.raised],
            (_UNDERLINE,) * style.underline + (_STRIKE,) * style.strike,
        )
        return [
            Piece(letters, font, (width + spacing * len(letters)) * scale, scale, *look)
            for letters, font, width in typeface.pieces(text)
        ]

    def color(self, style: Style) -> str:
        palette = self.supplies.palette
        color = palette.ink(style.color) or palette.ink(style.color, in_full=True)
        if color is None:
            raise ProblemError("text with no colour would not show", hint="give it a color")
        return color


def named(attributes: Attributes, attribute: str, sources: Sources) -> tuple[str, list[Cell]]:
    """The name of an icon or a picture, typed or taken from a field, and the cell behind it."""
    if "field" in attributes:
        cell = sources.cell(attributes["field"])
        return (cell.value if isinstance(cell.value, str) else cell.text), [cell]
    if attribute not in attributes:
        raise ProblemError(f"this needs {attribute}= or field=", hint=f'add {attribute}="..."')
    name = attributes[attribute].strip()
    return name, [cell for cell in sources.origin(name) if len(cell.text) == len(name)]
