"""Markdown as blocks. It adds {icon}, {{ A Game Setting }} and [[A Card]]."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from html.parser import HTMLParser
from typing import Any
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.token import Token

from cardgen.decks.facts import GameFacts
from cardgen.names import quoted
from cardgen.printing.rulebook.blocks import Block, Figure, Span, Spans, plain_text
from cardgen.printing.rulebook.source import pictured_card
from cardgen.problems import Place, Problem, ProblemError, warning
from cardgen.references import CARD, VALUE

_FRONT_MATTER = re.compile(r"\A---\n[\w-]+:.{0,2000}?\n---\n", re.S)
_COMMENT = re.compile(
    r"(?<!\\)(?:<!--(?:(?!<!--).)*?-->|<(script|style)\b(?:(?!<\1).)*?</\1>)", re.S
)
_TITLE = re.compile(r"^title: *[\"']?(.*?)[\"']? *$", re.M)
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\ufffe\uffff]")
_AS_MEANT = [
    (re.compile(pattern, re.M), meant)
    for pattern, meant in (
        # A picture with spaces in its name, or in a wiki's brackets.
        (r"(!\[[^\]\n]{0,200}\]\()([^()<>\"\n]{1,300}\.\w{3,4})\)", r"\1<\2>)"),
        (r"!\[\[([^\[\]|<>\n]{1,200}\.\w{3,4})(\|\d+)?\]\]", r"![](<\1>)"),
        # A card's side, whose bar would end a table's cell.
        (r"(\[\[[^\[\]|\\\n]{1,200}?) ?\\?\| ?((?i:back|front)\]\])", r"\1, \2"),
        # A heading with no space.
        (r"^(#{2,6}(?=[^\s#])|#(?=[A-Z][a-z]))", r"\1 "),
        # Words that would vanish as a link's definition.
        (r"^( {0,3})(\[[^\]\n]{1,200}\]:)(?! *<?(?:#|\w+:\S|\S*[./]\w))", r"\1\\\2"),
        (r"^(> ?)\[!([A-Z]{3,9})\]", r"\1**\2**"),
        (r"^( *[-*] )\[ \] ", r"\1{checkbox-blank-outline} "),
        (r"^( *[-*] )\[[xX]\] ", r"\1{checkbox-marked-outline} "),
    )
]
_BAR = re.compile(r"(?<!\\)\|")
_OWN = re.compile(rf"{VALUE.pattern}|!?{CARD.pattern}|\{{((?:game:)?\w[\w /-]{{0,60}})\}}")
_TAGS = {"strong": "b", "em": "i", "del": "s"} | {t: t for t in ("b", "i", "u", "s", "sup", "sub")}
_ONLY_GROUPING = ("p", "div", "center", "span", "a", "kbd", "code")
_DEEPEST, _MOST_COLUMNS = 40, 20
_Part = Span | Figure | None
"""None is the end of a line of the file."""


def read_blocks(
    text: str, facts: GameFacts, file: str, problems: list[Problem]
) -> tuple[str, list[Block]]:
    """The title, if it begins with one, and what follows."""
    text = _CONTROLS.sub(" ", text)
    stated = _TITLE.search(matter[0]) if (matter := _FRONT_MATTER.match(text)) else None
    for unprinted in (_FRONT_MATTER, _COMMENT):
        text = unprinted.sub(lambda found: "\n" * found[0].count("\n"), text)
    parser = MarkdownIt("commonmark", {"maxNesting": _DEEPEST + 4})
    parser.enable(["table", "strikethrough"]).disable("html_block")
    for typed, meant in _AS_MEANT:
        text = typed.sub(meant, text)
    tokens = parser.parse(text)
    problems += _lost_cells(tokens, text.split("\n"), file)
    blocks = list(_Reader(facts, file, problems).blocks(tokens))
    if not blocks:
        problems.append(warning("the rulebook is empty", Place(file), "write it, or delete it"))
    has_title = len(blocks) > 1 and blocks[0].level == 1
    if has_title and all(span.kind == "words" for span in blocks[0].spans):
        return plain_text(blocks[0].spans), blocks[1:]
    return stated[1] if stated else "", blocks


def _lost_cells(tokens: Sequence[Token], lines: Sequence[str], file: str) -> Iterator[Problem]:
    """Markdown drops the cells of a row that has more than its table."""
    columns = 0
    for token in tokens:
        columns = 0 if token.type == "table_open" else columns + (token.type == "th_open")
        if token.type == "tr_open" and token.map and columns:
            cells = _BAR.split(lines[token.map[0]].lstrip(" >").removeprefix("|"))
            if "".join(cells[columns:]).strip():
                place, hint = (
                    Place(file, line=token.map[0] + 1),
                    "add a heading, or write \\| for a bar",
                )
                yield Problem("this row has more cells than its table has headings", place, hint)


class _Reader:
    def __init__(self, facts: GameFacts, file: str, problems: list[Problem]) -> None:
        self._facts, self._file, self._problems, self._line = facts, file, problems, 1

    @property
    def _place(self) -> Place:
        return Place(self._file, line=self._line)

    def blocks(self, tokens: Sequence[Token]) -> Iterator[Block]:
        lists: list[int | None] = []
        """The next number in each list that is open. None has bullets."""
        bullet, quotes, table, shown = "", 0, None, list[Figure]()
        for before, token in zip([None, *tokens], tokens, strict=False):
            self._line, kind = token.map[0] + 1 if token.map else self._line, token.type
            if token.level > _DEEPEST:
                raise ProblemError("lists and quotes nest too deeply", self._place, "nest less")
            usual = Block("paragraph", self._line, depth=len(lists), is_quoted=quotes > 0)
            if kind.endswith("_list_open"):
                lists.append(int(token.attrs.get("start", 1)) if token.tag == "ol" else None)
            elif kind.endswith("_list_close"):
                lists.pop()
            elif kind == "list_item_open":
                number = lists[-1]
                bullet = "•–"[len(lists) > 1] if number is None else f"{number}."
                lists[-1] = None if number is None else number + 1
            elif token.tag == "blockquote":
                quotes += token.nesting
            elif kind == "hr":
                yield replace(usual, kind="line")
            elif kind in ("fence", "code_block"):
                yield replace(usual, kind="code", spans=(Span(token.content.rstrip()),))
            elif kind == "table_open":
                table, shown = replace(usual, kind="table", rows=[]), []
            elif kind == "tr_open" and table:
                table.rows.append([])
            elif kind == "th_open" and table:
                align = str(token.attrs.get("style", "start")).removeprefix("text-align:")
                table = replace(table, aligns=(*table.aligns, align))
                if len(table.aligns) > _MOST_COLUMNS:
                    message = f"this table has more than the limit of {_MOST_COLUMNS} columns"
                    raise ProblemError(message, self._place, "split it")
            elif kind == "table_close" and table:
                yield table
                yield from _figures(usual, shown)
                table = None
            elif kind == "inline" and table:
                table.rows[-1].append(_in_line(list(self._parts(token)), shown))
            elif kind == "inline" and before and before.type == "heading_open":
                spans = _in_line(list(self._parts(token)), shown := [])
                yield replace(usual, kind="heading", spans=spans, level=int(before.tag[1]))
                yield from _figures(usual, shown)
            elif kind == "inline":
                yield from _paragraph(replace(usual, bullet=bullet), list(self._parts(token)))
                bullet = ""

    def _parts(self, inline: Token) -> Iterator[_Part]:
        tags, link, linked = list[str](), "", ""
        for token in inline.children or ():
            kind, name, nesting = token.type, token.tag, int(token.nesting)
            html = _Tag(token.content) if kind == "html_inline" else None
            name, nesting = (html.name, html.nesting) if html else (name, nesting)
            if kind == "softbreak":
                self._line += 1
                yield None
            elif name == "br":
                self._line += kind == "hardbreak"
                yield Span("\n")
            elif name == "img":
                given: dict[str, Any] = html.attributes if html else token.attrs
                caption = given.get("title") or (given.get("alt") if html else token.content)
                yield Figure(unquote(given.get("src") or ""), caption or "")
            elif name in _TAGS and nesting > 0:
                tags.append(_TAGS[name])
            elif name in _TAGS:
                tags = [tag for tag in tags if tag != _TAGS[name]]
            elif kind == "link_open":
                link, linked = str(token.attrs["href"]), ""
                link = link if re.match("https?://|mailto:", link, re.I) else ""
            elif kind == "link_close":
                if link and linked.strip("/") not in unquote(link):
                    yield Span(f" ({unquote(link).removeprefix('mailto:')})", link=link)
                link = ""
            elif kind == "code_inline":
                yield Span(token.content, ("b",))
            elif kind == "text":
                linked += token.content
                yield from self._own(token.content, Span("", tuple(dict.fromkeys(tags)), link=link))
            elif html and name not in _ONLY_GROUPING:
                message = f"{quoted(token.content)} is HTML, which prints as typed"
                hint = "use Markdown; or, to keep it, put \\ before the <"
                self._problems.append(warning(message, self._place, hint, "HTML"))
                yield Span(token.content, tuple(tags))

    def _own(self, text: str, style: Span) -> Iterator[_Part]:
        start = 0
        for found in _OWN.finditer(text):
            yield style._replace(text=text[start : found.start()])
            start, (setting, card, icon) = found.end(), found.groups()
            try:
                if setting:
                    yield style._replace(text=self._facts.value(setting))
                elif card:
                    yield Figure(pictured_card(card, self._facts))
                else:
                    yield style._replace(text=icon, kind="icon")
            except ProblemError as error:
                self._problems.append(error.at(self._place).problem)
        yield style._replace(text=text[start:])


class _Tag(HTMLParser):
    def __init__(self, text: str) -> None:
        super().__init__()
        self.name, self.nesting, self.attributes = "", 0, dict[str, str | None]()
        if re.match("</?[a-zA-Z]", text):
            self.feed(text)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.name, self.nesting, self.attributes = tag, 1, dict(attrs)

    def handle_endtag(self, tag: str) -> None:
        self.name, self.nesting = tag, -1


def _in_line(parts: Sequence[_Part], shown: list[Figure]) -> Spans:
    """Among words, a picture is an icon, and a card is its name. `shown` gets those cards."""
    spans = []
    for part in parts:
        if part is None:
            spans.append(Span(" "))
        elif isinstance(part, Span):
            spans += [part] if part.text else []
        elif isinstance(part.shows, str):
            spans.append(Span(part.shows, kind="picture"))
        else:
            spans.append(Span(part.shows.card.name or part.shows.card.id, ("b",)))
            is_new = all(getattr(each.shows, "card", None) is not part.shows.card for each in shown)
            shown += [part] * is_new
    return tuple(spans)


def _figures(usual: Block, figures: Sequence[Figure]) -> list[Block]:
    return [replace(usual, kind="figures", bullet="", figures=tuple(figures))] * bool(figures)


def _paragraph(usual: Block, parts: Sequence[_Part]) -> Iterator[Block]:
    """A line of the file that has only pictures and cards shows them at full size."""
    lines: list[list[_Part]] = [[]]
    for part in parts:
        lines.append([]) if part is None else lines[-1].append(part)
    runs: list[tuple[bool, list[_Part]]] = []
    for line in lines:
        is_pictures = not any(isinstance(part, Span) and part.text.strip() for part in line)
        is_pictures = is_pictures and not (usual.bullet and not runs)
        if runs and runs[-1][0] == is_pictures:
            runs[-1][1].extend([None, *line])
        else:
            runs.append((is_pictures, line))
    for is_pictures, run in runs:
        shown = [part for part in run if isinstance(part, Figure)] if is_pictures else []
        if not is_pictures:
            yield replace(usual, spans=_in_line(run, shown))
            usual = replace(usual, bullet="")
        yield from _figures(usual, shown)
