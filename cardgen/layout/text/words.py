"""Reading what is inside a text box into measured words."""

import re

from cardgen.layout.assets.fonts import printable
from cardgen.layout.card_context import CardContext
from cardgen.layout.template.environment import LINE_BREAK
from cardgen.layout.template.tree import Box, IconBox, Inline, ParagraphBox, TextBox
from cardgen.layout.template.vocabulary import EMPHASES
from cardgen.layout.text.lines import ICON_EMS, Fragment, Paragraph, StyledText, Word
from cardgen.layout.text.style import Style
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
ICON_IN_TEXT = re.compile(r"(?<!\{)\{([\w][\w -]*)\}(?!\})")


def read_styled_text(box: TextBox, style: Style, context: CardContext) -> StyledText:
    reader = _Reader(context, box, style)
    if box.field is not None:
        reader.add_cell(context.cell(box.field), style, box.icons)
    reader.add_content(box, style)
    styled = reader.styled
    styled.paragraphs = [paragraph for paragraph in styled.paragraphs if paragraph.words]
    return styled


class _Reader:
    def __init__(self, context: CardContext, box: TextBox, style: Style) -> None:
        self.context, self.assets, self.source = context, context.assets, box.source
        self.base, self.icons = style, box.icons
        self.styled = StyledText([Paragraph([], style.align)], [])
        self.open: Word | None = None

    @property
    def words(self) -> list[Word]:
        return self.styled.paragraphs[-1].words

    def add_content(self, box: Box, style: Style) -> None:
        for part in box.content:
            if isinstance(part, str):
                self.add_typed(part, box, style)
                continue
            try:
                self.add_box(part, style)
            except ProblemError as error:
                raise self.context.located(error, part.source) from None

    def add_box(self, box: Box, outer: Style) -> None:
        style = outer.changed_by(box.style).emphasised(EMPHASES.get(box.tag, PLAIN))
        if box.tag == "br":
            self.break_line()
        elif isinstance(box, IconBox):
            name, cells = self.context.named(box)
            try:
                self.add_icon(name, style)
            except ProblemError as error:
                raise self.context.located(error, box.source, cells) from None
        elif isinstance(box, ParagraphBox):
            self.start_paragraph(style, box.gap, box.keep, box.bullet)
            self.add_content(box, style)
            self.start_paragraph(outer)
        elif isinstance(box, Inline) and box.field is not None:
            icons = self.icons if box.icons is None else box.icons
            self.add_cell(self.context.cell(box.field), style, icons)
        else:
            self.add_content(box, style)

    def start_paragraph(
        self, style: Style, gap: float = 0, keep: bool = False, bullet: str = ""
    ) -> None:
        paragraph = Paragraph([], style.align, style.size / self.base.size, gap)
        paragraph.keep = keep
        self.styled.paragraphs.append(paragraph)
        self.open = None
        if bullet:
            fragments = self.fragments(bullet, style.emphasised(EMPHASES["b"]))
            paragraph.bullet = Word(fragments, sum(fragment.width for fragment in fragments))
            paragraph.indent = max(paragraph.bullet.width + 0.35, 1.1 * paragraph.scale)

    def add_typed(self, text: str, box: Box, style: Style) -> None:
        try:
            self.add_text(_LAYOUT_SPACE.sub(" ", text), style, self.icons)
        except ProblemError as error:
            raise self.context.located(error, box.source, self.context.origin(text)) from None

    def add_cell(self, cell: Cell, style: Style, icons: bool) -> None:
        if cell.text:
            self.styled.cells.append(cell)
        self.color(style)
        self.assets.fonts.typeface(style.font, style.weight, style.italic)
        try:
            for run in cell.runs or (Run(cell.text),):
                own = style.emphasised(run.emphasis) if cell.runs else style
                self.add_text(run.text, own, icons)
        except ProblemError as error:
            raise self.context.located(error, None, [cell]) from None

    def add_text(self, text: str, style: Style, icons: bool) -> None:
        if STRUCK in text:
            for index, part in enumerate(_STRUCK_WORDS.split(text)):
                own = style._replace(strike=True) if index % 2 else style
                self.add_text(part.replace(STRUCK, ""), own, icons)
            return
        if style.font and text.strip():
            self.check_font(style)
        for index, part in enumerate(ICON_IN_TEXT.split(text) if icons else [text]):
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
                    self.add_fragments(self.fragments(token, style))
                    if not token[-1].isalpha() or not token.isascii():
                        self.open = None if _BREAKS_AFTER.search(token) else self.open

    def check_font(self, style: Style) -> None:
        if lacking := self.assets.fonts.typeface(style.font, style.weight, style.italic).lacks:
            message = (
                f"the font {style.font} has no {lacking} file, so {lacking} text prints without it"
            )
            name = f"{style.font}-{lacking.title().replace(' ', '')}.ttf"
            hint = f"put {name} in layouts/fonts/"
            self.context.problems.append(
                warning(message, self.context.place(self.source), hint, message)
            )

    def add_space(self, style: Style) -> None:
        if self.words and not self.words[-1].ends_line:
            self.words[-1].space = self.fragments(" ", style)[0]
        self.open = None

    def add_icon(self, name: str, style: Style) -> None:
        if name:
            icon, scale = self.assets.icons.find(name), style.size / self.base.size
            self.add_fragments(
                [Fragment(icon, None, ICON_EMS * scale, scale, self.color(style), 0)]
            )

    def add_fragments(self, fragments: list[Fragment]) -> None:
        if self.open is None:
            self.open = Word()
            self.words.append(self.open)
        self.open.fragments += fragments
        for fragment in fragments:
            self.open.width += fragment.width

    def break_line(self) -> None:
        if not self.words or self.words[-1].ends_line:
            self.words.append(Word())
        self.words[-1].ends_line, self.open = True, None

    def fragments(self, text: str, style: Style) -> list[Fragment]:
        scale = style.size / self.base.size
        self.styled.smallest = min(self.styled.smallest, scale)
        measured = self.assets.measured
        if (text, style, scale) not in measured:
            measured[text, style, scale] = self.measure(text, style, scale)
        return measured[text, style, scale]

    def measure(self, text: str, style: Style, scale: float) -> list[Fragment]:
        spacing, color = style.spacing / 100, self.color(style)
        typeface = self.assets.fonts.typeface(style.font, style.weight, style.italic)
        scale *= _SMALLER if style.raised else 1
        look = (
            color,
            spacing,
            _RISES[style.raised],
            (_UNDERLINE,) * style.underline + (_STRIKE,) * style.strike,
        )
        return [
            Fragment(letters, font, (width + spacing * len(letters)) * scale, scale, *look)
            for letters, font, width in typeface.fragments(text)
        ]

    def color(self, style: Style) -> str:
        palette = self.assets.palette
        color = palette.ink(style.color) or palette.ink(style.color, in_full=True)
        if color is None:
            raise ProblemError("text with no colour would not show", hint="give it a color")
        return color
