"""Reading what is inside a text box into paragraphs: its cells, markup, keywords and icons."""

import re
from collections.abc import Sequence

from cardgen.keywords import Keyword, Keywords
from cardgen.layout.card_context import CardContext
from cardgen.layout.template.environment import LINE_BREAK
from cardgen.layout.template.tree import Box, IconBox, Inline, ParagraphBox, TextBox
from cardgen.layout.template.vocabulary import EMPHASES
from cardgen.layout.text import markup
from cardgen.layout.text.lines import Paragraph, Pip, StyledText, Word
from cardgen.layout.text.style import Style
from cardgen.layout.text.words import TextSpan, printable
from cardgen.names import quoted
from cardgen.problems import ProblemError, warning
from cardgen.resources import BOLD
from cardgen.sheets.cells import PLAIN, STRUCK, Cell, Emphasis, Run

_LAYOUT_SPACE = re.compile(r"[ \t\r\n]+")
_STRUCK_WORDS = re.compile(f"((?:\\S{STRUCK})+(?: (?:\\S{STRUCK})+)*)")
_ONLY_LETTERS = dict.fromkeys(map(ord, f"\t\n{LINE_BREAK}\u2029\u00ad"))
_NEW_LINE = re.compile(f"([\n{LINE_BREAK}])")


def read_styled_text(box: TextBox, style: Style, context: CardContext) -> StyledText:
    reader = _Reader(context, box, style)
    if box.field is not None:
        reader.add_cell(context.cell(box.field), style, box.icons)
    reader.add_content(box, style)
    reader.start_paragraph(style)
    return reader.styled


class _Reader:
    def __init__(self, context: CardContext, box: TextBox, style: Style) -> None:
        self.context, self.assets, self.source = context, context.assets, box.source
        self.base, self.icons = style, box.icons
        self.styled = StyledText([], [])
        self.paragraph, self.spans = Paragraph((), style.align), list[TextSpan]()
        self.reminded: dict[Keyword, Style | None] = {}
        """With the style for each reminder that still waits for the end of its line."""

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
        style = outer.changed_by(box.style)
        style = style.emphasised(EMPHASES[box.tag]) if box.tag in EMPHASES else style
        if box.tag == "br":
            self.spans.append(TextSpan("\n", style))
        elif isinstance(box, IconBox):
            name, cells = self.context.named(box)
            try:
                for _ in range(1 if box.count is None else box.count) if name else ():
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
        words = self.assets.typesetter.words
        if self.spans:
            self.paragraph.words = words(tuple(self.spans), self.base.size)
            self.styled.paragraphs += [self.paragraph] if self.paragraph.words else []
        scale = style.size / self.base.size
        self.paragraph, self.spans = Paragraph((), style.align, scale, gap, keep=keep), []
        if bullet.strip():
            marks = words((TextSpan(bullet, style.emphasised(EMPHASES["b"])),), self.base.size)
            fragments = [fragment for word in marks for fragment in word.fragments]
            self.paragraph.bullet = Word(fragments, sum(word.width for word in marks))
            self.paragraph.indent = max(self.paragraph.bullet.width + 0.35, 1.1 * scale)

    def add_typed(self, text: str, box: Box, style: Style) -> None:
        words = _LAYOUT_SPACE.sub(" ", text)
        if words == " ":
            self.spans += [TextSpan(words, style)] if self.spans else []
            return
        cells: list[Cell] = []
        keywords = style.known_keywords.within(words) if style.known_keywords else []
        if keywords or (style.markup is None and self.has_markup(words, self.icons)):
            cells = self.context.origin(text.replace(LINE_BREAK, " "))
            self.context.reads += bool(cells)
        try:
            self.add_runs([Run(words)], style, self.icons, cells)
        except ProblemError as error:
            raise self.context.located(error, box.source, self.context.origin(text)) from None

    def add_cell(self, cell: Cell, style: Style, icons: bool) -> None:
        if cell.text:
            self.styled.cells.append(cell)
        self.assets.typesetter.color(style)
        self.assets.typesetter.typeface(style)
        try:
            self.add_runs(cell.runs or (Run(cell.text),), style, icons, [cell])
        except ProblemError as error:
            raise self.context.located(error, None, [cell]) from None

    def has_markup(self, text: str, icons: bool) -> bool:
        names = markup.SYMBOL.findall(text) if "{" in text and not icons else ()
        is_symbol = (markup.PIP.fullmatch(name) or self.assets.icons.has(name) for name in names)
        return any(is_symbol) or markup.has_markup(text)

    def add_runs(self, runs: Sequence[Run], style: Style, icons: bool, cells: list[Cell]) -> None:
        whole, keywords = "".join([run.text for run in runs]), style.known_keywords
        if keywords and (not style.keywords or whole.strip() == self.context.name):
            keywords = None
        rest = "".join(t for t, found in keywords.split(whole) if not found) if keywords else whole
        if cells and style.markup is None and self.has_markup(rest, icons):
            hint = "to use it, tick Obey in the preview or add --markup; to keep it, --no-markup"
            message = f"{quoted(whole)} seems to have markup, which prints as typed"
            self.context.problems.append(warning(message, cells[0].place, hint, "markup"))
        for run in runs:
            outer = style if run.emphasis is PLAIN else style.emphasised(run.emphasis)
            for text, emphasis in markup.parse(run.text) if style.markup else [(run.text, PLAIN)]:
                own = outer if emphasis is PLAIN else outer.emphasised(emphasis)
                if keywords:
                    self.add_with_keywords(text, own, icons, keywords, whole if cells else None)
                else:
                    self.add_text(text, own, icons)
        self.add_reminders()

    def add_with_keywords(
        self, text: str, style: Style, icons: bool, keywords: Keywords, in_cell: str | None
    ) -> None:
        for line in _NEW_LINE.split(text):
            if _NEW_LINE.fullmatch(line):
                self.add_reminders()
            for words, keyword in keywords.split(line):
                if not keyword:
                    self.add_text(words, style, icons)
                    continue
                try:
                    self.add_keyword(words, keyword, style)
                except ProblemError as error:
                    raise error.at(keywords.places[keyword.word]) from None
                is_due = style.reminders and in_cell is not None and keyword.reminder not in in_cell
                if is_due:
                    self.reminded.setdefault(keyword, style)

    def add_keyword(self, words: str, keyword: Keyword, style: Style) -> None:
        styles = keyword.styles
        style = style.emphasised(
            Emphasis("bold" in styles, "italic" in styles, "underline" in styles)
        )
        if keyword.color:
            style = style._replace(color=keyword.color, tint=keyword.color)
        self.assets.typesetter.color(style)
        if keyword.icon:
            self.add_symbol(keyword.icon, style, must_exist=True)
        if not keyword.icon or (styles and not keyword.is_token):
            style = style._replace(case="upper") if "upper" in styles else style
            self.add_letters("\u00a0" * bool(keyword.icon) + words, style)

    def add_reminders(self) -> None:
        for keyword, style in self.reminded.items():
            if style:
                text = keyword.reminder.removeprefix("(").removesuffix(")")
                plain = self.base._replace(size=style.size, color=style.color, italic=True)
                self.reminded[keyword] = None
                self.add_with_symbols(f" ({text})", plain)

    def add_with_symbols(self, text: str, style: Style) -> None:
        for words, keyword in style.known_keywords.split(text) if style.known_keywords else ():
            if keyword and keyword.is_token:
                self.add_keyword(words, keyword, style)
            else:
                self.add_text(words, style._replace(markup=True), False)

    def add_text(self, text: str, style: Style, icons: bool) -> None:
        if STRUCK in text:
            for index, part in enumerate(_STRUCK_WORDS.split(text)):
                own = style._replace(strike=True) if index % 2 else style
                self.add_text(part.replace(STRUCK, ""), own, icons)
            return
        for index, part in enumerate(
            markup.SYMBOL.split(text) if icons or style.markup else [text]
        ):
            if index % 2:
                self.add_symbol(part, style, must_exist=icons)
            elif part:
                self.add_letters(part, style)

    def add_letters(self, text: str, style: Style) -> None:
        if style.font and text.strip():
            self.check_font(style)
        typesetter = self.assets.typesetter
        # Now, while it is known which cell is to blame for a character that no font has.
        typesetter.color(style)
        typesetter.typeface(style).runs(printable(text, style).translate(_ONLY_LETTERS))
        self.styled.smallest = min(self.styled.smallest, style.size / self.base.size)
        self.spans.append(TextSpan(text, style))

    def check_font(self, style: Style) -> None:
        if lacking := self.assets.fonts.lacking(style.font, style.weight, style.italic):
            message = (
                f"the font {style.font} has no {lacking} file, so {lacking} text prints without it"
            )
            hint = f"put its {lacking} file in layouts/fonts/"
            place = self.context.place(self.source)
            self.context.problems.append(warning(message, place, hint, message))

    def add_symbol(self, name: str, style: Style, must_exist: bool) -> None:
        if markup.PIP.fullmatch(name) and not self.assets.icons.own(name):
            [(_, font)] = self.assets.fonts.typeface("", BOLD, False).runs(name)
            fill = self.assets.palette.ink("faint") or "#cccccc"
            self.spans.append(TextSpan("", style, Pip(font.shape(name), font, fill)))
            return
        try:
            self.add_icon(name, style)
        except ProblemError as error:
            if must_exist or self.assets.icons.has(name):
                raise
            place = self.context.place(self.source, self.context.origin_of_part(f"{{{name}}}"))
            message = f"{error}, so {{{name}}} prints as typed"
            self.context.problems.append(warning(message, place, error.problem.hint, "no icon"))
            self.add_letters(f"{{{name}}}", style)

    def add_icon(self, name: str, style: Style) -> None:
        self.assets.typesetter.color(style)
        self.spans.append(TextSpan("", style, self.context.icon(name, style)))
