"""Reading what is inside a text box into paragraphs: its cells, markup, keywords and icons."""

import re
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from cardgen import game_icons
from cardgen.keywords import Keyword, Keywords
from cardgen.layout.card_context import CardContext
from cardgen.layout.shapes import Color
from cardgen.layout.template.environment import LINE_BREAK
from cardgen.layout.template.tree import Box, IconBox, Inline, ParagraphBox, TextBox
from cardgen.layout.template.vocabulary import EMPHASES
from cardgen.layout.text import markup
from cardgen.layout.text.lines import Paragraph, Pip, StyledText, Word
from cardgen.layout.text.style import Style
from cardgen.layout.text.words import TextSpan, printable
from cardgen.names import quoted, short_list
from cardgen.problems import Kind, ProblemError, warning
from cardgen.references import REFERENCE, has_reference, meaning_of, unescaped
from cardgen.resources import BOLD
from cardgen.sheets.cells import PLAIN, STRUCK, Cell, Emphasis, Run

_LAYOUT_SPACE = re.compile(r"[ \t\r\n]+")
_STRUCK_WORDS = re.compile(f"((?:\\S{STRUCK})+(?: (?:\\S{STRUCK})+)*)")
_ONLY_LETTERS = dict.fromkeys(map(ord, f"\t\n{LINE_BREAK}\u2029\u00ad"))
_NEW_LINE = re.compile(f"([\n{LINE_BREAK}])")


def read_styled_text(box: TextBox, style: Style, context: CardContext) -> StyledText:
    reader = _Reader(context, box, style)
    if box.field is not None:
        reader.add_field(box.field, box, style, box.icons)
    reader.add_content(box, style)
    reader.end_paragraph()
    return reader.styled


class _Reader:
    def __init__(self, context: CardContext, box: TextBox, style: Style) -> None:
        self.context, self.assets, self.source = context, context.assets, box.source
        self.base, self.icons = style, box.icons
        self.styled = StyledText([], [])
        self.paragraph, self.spans = Paragraph((), style.align), list[TextSpan]()
        self.rule: Color | None = None
        """That of a rule which waits for the next paragraph."""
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
        elif box.tag == "hr":
            self.add_rule(style)
        elif isinstance(box, IconBox):
            name, cells = self.context.named(box)
            try:
                for _ in range(1 if box.count is None else box.count) if name else ():
                    self.add_icon(name, style)
            except ProblemError as error:
                raise self.context.located(error, box.source, cells) from None
        elif isinstance(box, ParagraphBox):
            self.start_paragraph(style, box.gap * style.scale, box.keep, box.bullet)
            self.add_content(box, style)
            self.start_paragraph(outer)
        elif isinstance(box, Inline) and box.field is not None:
            icons = self.icons if box.icons is None else box.icons
            self.add_field(box.field, box, style, icons)
        else:
            self.add_content(box, style)

    def start_paragraph(
        self, style: Style, gap: float = 0, keep: bool = False, bullet: str = ""
    ) -> None:
        self.end_paragraph()
        words = self.assets.typesetter.words
        scale = style.size / self.base.size
        self.paragraph, self.spans = Paragraph((), style.align, scale, gap, keep=keep), []
        if bullet.strip():
            marks = words((TextSpan(bullet, style.emphasised(EMPHASES["b"])),), self.base.size)
            fragments = [fragment for word in marks for fragment in word.fragments]
            self.paragraph.bullet = Word(fragments, sum(word.width for word in marks))
            self.paragraph.indent = max(self.paragraph.bullet.width + 0.35, 1.1 * scale)

    def end_paragraph(self) -> None:
        if self.spans:
            self.paragraph.words = self.assets.typesetter.words(tuple(self.spans), self.base.size)
            if self.paragraph.words:
                self.keep_paragraph()

    def keep_paragraph(self) -> None:
        """A rule is drawn only between two paragraphs, so a blank cell leaves none behind."""
        if self.rule and self.styled.paragraphs:
            self.paragraph.rule = self.rule
        self.rule = None
        self.styled.paragraphs.append(self.paragraph)

    def add_rule(self, style: Style) -> None:
        self.add_reminders()
        align = self.paragraph.align
        self.start_paragraph(replace(style, align=align))
        self.rule = self.assets.palette.ink(f"{style.color} 45%")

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

    def add_field(self, column: str, box: Box, style: Style, icons: bool) -> None:
        try:
            cell = self.context.cell(column)
        except ProblemError as error:
            if not (self.context.shows_faults and error.problem.kind is Kind.NO_COLUMN):
                raise
            # The page draws the rest of the text, with a gap where the column was.
            self.context.problems.append(self.context.located(error, box.source).problem)
            self.spans.append(TextSpan("?", style))
            return
        self.add_cell(cell, style, icons)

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
            hint = "to use it, add --markup; to keep it, --no-markup"
            page_hint = "to use it, tick Obey under Sheet"
            message = f"{quoted(whole)} seems to have markup, which prints as typed"
            problem = warning(message, cells[0].place, hint, "markup", page_hint=page_hint)
            self.context.problems.append(problem)
        in_cell = whole if cells else None
        for run in runs:
            outer = style if run.emphasis is PLAIN else style.emphasised(run.emphasis)
            if style.markup:
                self.add_marked_up(run.text, outer, icons, keywords, in_cell)
            else:
                self.add_words(run.text, outer, icons, keywords, in_cell)
        if style.markup and "</" in whole:
            self.warn_of_unknown_tag("".join(markup.plain_text(run.text) for run in runs))
        self.add_reminders()

    def add_marked_up(
        self, text: str, outer: Style, icons: bool, keywords: Keywords | None, in_cell: str | None
    ) -> None:
        for words, emphasis, color in markup.parse(text):
            style = outer if emphasis is PLAIN else outer.emphasised(emphasis)
            if color:
                style = replace(style, color=self.assets.palette.in_markup(color))
            for number, paragraph in enumerate(words.split(markup.RULE)):
                if number:
                    self.add_rule(outer)
                for part, meant in self.with_meanings(paragraph, style):
                    if meant:
                        self.add_letters(part, meant)
                    else:
                        self.add_words(part, style, icons, keywords, in_cell)

    def with_meanings(self, text: str, style: Style) -> Iterator[tuple[str, Style | None]]:
        """Yields the text in parts. A setting's value or a card's name comes with its style."""
        start, references, keywords = 0, self.context.references, style.known_keywords
        for found in REFERENCE.finditer(text) if has_reference(text) else ():
            is_keyword = keywords and any(each.is_token for each in keywords.within(found[0]))
            if references and not is_keyword:
                self.context.reads += 1
                yield unescaped(text[start : found.start()]), None
                own = style if found[1] else style.emphasised(EMPHASES["b"])
                yield meaning_of(found, references), own
                if found[2] and (new := references.new_name(found[2])):
                    self.warn_of_rename(found[0], new)
                start = found.end()
        yield unescaped(text[start:]), None

    def warn_of_rename(self, typed: str, new: str) -> None:
        """A card that was replaced by one much like it looks renamed too."""
        message = f"{typed} prints as {quoted(new)}, which seems to be that card's new name"
        place = self.context.place(self.source, self.context.origin_of_part(typed))
        hint = "type the name that you mean"
        self.context.problems.append(warning(message, place, hint, f"renamed {typed}"))

    def warn_of_unknown_tag(self, printed: str) -> None:
        if tag := markup.unknown_tag(printed):
            message = f"{quoted(tag)} is not markup that cardgen knows, so it prints as typed"
            hint = "use <b>, <i>, <u>, <s>, <sup>, <sub> or <font color=red>, all in one style"
            place = self.context.place(self.source, self.context.origin_of_part(tag))
            self.context.problems.append(warning(message, place, hint, "unknown markup"))

    def add_words(
        self, text: str, style: Style, icons: bool, keywords: Keywords | None, in_cell: str | None
    ) -> None:
        if keywords:
            self.add_with_keywords(text, style, icons, keywords, in_cell)
        else:
            self.add_text(text, style, icons)

    def add_with_keywords(
        self, text: str, style: Style, icons: bool, keywords: Keywords, in_cell: str | None
    ) -> None:
        for line in _NEW_LINE.split(text):
            if _NEW_LINE.fullmatch(line):
                self.add_reminders()
            has_symbols = "{" in line and (icons or style.markup)
            parts = self.beside_symbols(line, keywords) if has_symbols else keywords.split(line)
            for words, keyword in parts:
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

    def beside_symbols(self, line: str, keywords: Keywords) -> Iterator[tuple[str, Keyword | None]]:
        """Yields the line in parts. An icon's name, such as {gold-bar}, holds no keyword."""
        start = 0
        for symbol in markup.SYMBOL.finditer(line):
            is_token = any(keyword.is_token for keyword in keywords.within(symbol[0]))
            if not is_token and (
                game_icons.is_marked(symbol[1]) or self.assets.icons.has(symbol[1])
            ):
                yield from keywords.split(line[start : symbol.start()])
                yield symbol[0], None
                start = symbol.end()
        yield from keywords.split(line[start:])

    def add_keyword(self, words: str, keyword: Keyword, style: Style) -> None:
        styles = keyword.styles
        style = style.emphasised(
            Emphasis("bold" in styles, "italic" in styles, "underline" in styles)
        )
        if keyword.color:
            style = replace(style, color=keyword.color, tint=keyword.color)
        self.assets.typesetter.color(style)
        if keyword.icon:
            self.add_symbol(keyword.icon, style, must_exist=True)
        if not keyword.icon or (styles and not keyword.is_token):
            style = replace(style, case="upper") if "upper" in styles else style
            self.add_letters("\u00a0" * bool(keyword.icon) + words, style)

    def add_reminders(self) -> None:
        for keyword, style in self.reminded.items():
            if style:
                text = keyword.reminder.removeprefix("(").removesuffix(")")
                plain = replace(self.base, size=style.size, color=style.color, italic=True)
                self.reminded[keyword] = None
                for part, meant in self.with_meanings(f" ({text})", plain):
                    if meant:
                        self.add_letters(part, meant)
                    else:
                        self.add_with_symbols(part, plain)

    def add_with_symbols(self, text: str, style: Style) -> None:
        for words, keyword in style.known_keywords.split(text) if style.known_keywords else ():
            if keyword and keyword.is_token:
                self.add_keyword(words, keyword, style)
            else:
                self.add_text(words, replace(style, markup=True), False)

    def add_text(self, text: str, style: Style, icons: bool) -> None:
        if STRUCK in text:
            for index, part in enumerate(_STRUCK_WORDS.split(text)):
                own = replace(style, strike=True) if index % 2 else style
                self.add_text(part.replace(STRUCK, ""), own, icons)
            return
        has_symbols = (icons or style.markup) and "{" in text
        for index, part in enumerate(markup.SYMBOL.split(text) if has_symbols else [text]):
            if index % 2:
                self.add_symbol(part, style, must_exist=icons)
            elif part:
                self.add_letters(part, style)

    def add_letters(self, text: str, style: Style) -> None:
        if style.font and text.strip():
            self.check_font(text, style)
        typesetter = self.assets.typesetter
        # Now, while it is known which cell is to blame for a character that no font has.
        typesetter.color(style)
        letters = printable(text, style)
        is_plain = letters.isascii() and letters.isprintable()
        typesetter.typeface(style).runs(letters if is_plain else letters.translate(_ONLY_LETTERS))
        self.styled.smallest = min(self.styled.smallest, style.size / self.base.size)
        self.spans.append(TextSpan(text, style))

    def check_font(self, text: str, style: Style) -> None:
        family = self.assets.theme.family(style.font)
        borrowed = self.assets.typesetter.typeface(style).borrowed(printable(text, style))
        if borrowed and family:
            message = (
                f"the font {family} has no {short_list(borrowed, 3)}, so another typeface prints "
                f"{'those' if borrowed[1:] else 'that'} in {quoted(text)}"
            )
            place = self.context.place(self.source, self.context.origin_of_part(text))
            hint = "choose a font that has those letters"
            self.context.problems.append(warning(message, place, hint, f"letters of {family}"))
        if lacking := self.assets.fonts.lacking(family, style.weight, style.italic):
            message = (
                f"the font {family} has no {lacking} file, so {lacking} text prints without it"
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
            if must_exist or self.assets.icons.has(name) or game_icons.is_marked(name):
                raise
            place = self.context.place(self.source, self.context.origin_of_part(f"{{{name}}}"))
            message = f"{error}, so {{{name}}} prints as typed"
            self.context.problems.append(warning(message, place, error.problem.hint, "no icon"))
            self.add_letters(f"{{{name}}}", style)

    def add_icon(self, name: str, style: Style) -> None:
        self.assets.typesetter.color(style)
        self.spans.append(TextSpan("", style, self.context.icon(name, style)))
