"""A face's look: a hash of what goes into it, never of the shapes that come out.

That is its boxes, the cells that they print, and the designer's colours, art and fonts. So no new
cardgen, font or library can change an edition. Nor may this recipe, without a new Printing format.
"""

import hashlib
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import groupby, zip_longest
from typing import NamedTuple

from msgspec.structs import replace

from cardgen import game_icons
from cardgen.codes import short_hash
from cardgen.layout.assets.icons import SHAPE_PREFIX
from cardgen.layout.boxes.images import art_of
from cardgen.layout.card_context import Assets, name_in
from cardgen.layout.template.tree import Box, IconBox, ImageBox
from cardgen.layout.text.markup import SYMBOL, colors_and_rules, has_markup
from cardgen.layout.text.style import Style
from cardgen.names import normalised
from cardgen.play.printing import KEYWORDS_MARK
from cardgen.problems import ProblemError
from cardgen.references import References, with_references
from cardgen.sheets.cells import Cell
from cardgen.sheets.table import Row

_COLORS = ("fill", "stroke", "color", "outline", "shadow", "tint", "path")
_NAMES_SOMETHING = re.compile(r"<|---|\{\{|\[\[")
_SPACE = re.compile(r"[ \t\r\n]+")
FirstHeadings = tuple[tuple[str, str], ...]
"""The key of each renamed column's heading, with its first one. A rename changes no look."""


def look_of(inputs: str, keywords: Sequence[str]) -> str:
    """Returns a hash of what went into a piece, with a mark for the words that are keywords."""
    own = short_hash(inputs.encode(errors="surrogatepass"), 10)
    return f"{own}+{short_hash(ascii(keywords).encode(), 5)}" if keywords else own


def joined_look(looks: str) -> str:
    """Returns the look of a piece that is made of others, whose looks these are."""
    return look_of(KEYWORDS_MARK.sub("", looks), KEYWORDS_MARK.findall(looks))


class Rows(NamedTuple):
    """What a piece's boxes read: its own row, or those of its spaces."""

    own: Row | None
    spaces: Sequence[Row] = ()

    def cell(self, box: Box) -> Cell | None:
        """Returns the one that this box prints. Laying it out says why there is none."""
        row = self.own if box.space is None else next(iter(self.spaces[box.space - 1 :]), None)
        return row[box.field] if row and box.field and box.field in row.table else None


class _Look(NamedTuple):
    digest: str
    bound: tuple[Box, ...]
    """The boxes in it that print a cell."""
    typed: tuple[str, ...]
    drawn: tuple[IconBox | ImageBox, ...]
    """The icons and pictures that are bound to no cell."""
    markup: dict[str, bool]
    """For each column and each typed text, whether it has markup, if the layout says."""


class FaceContents(NamedTuple):
    """What a face's boxes show."""

    columns: list[str]
    """Those whose cells it prints as words, or as an icon."""
    picture_columns: list[str]
    words: Sequence[str]
    """Those that are typed in it, or that Jinja put there."""
    symbols: list[str]
    """The names of its other icons, and how many there are of each."""
    pictures: list[str]
    """The digest of each."""
    markup: Mapping[str, bool]
    """Whether each column has markup, if the layout says."""
    cells: list[Cell]
    """Those that it prints as words, or as an icon."""


class Looks:
    def __init__(self, assets: Assets, is_caching: bool) -> None:
        self._assets = assets
        self._of_box = lru_cache(maxsize=20_000 * is_caching)(self._box_look)
        self._of_attributes = lru_cache(maxsize=8192 * is_caching)(self._attributes)
        self._ink = assets.palette.definition("ink")

    def contents(self, root: Box, rows: Rows, first_headings: FirstHeadings) -> FaceContents:
        _, bound, typed, drawn, markup = self._of_box(root, first_headings)
        contents = FaceContents([], [], typed, [], [], markup, [])
        for box in bound:
            if not (box.field and (cell := rows.cell(box))):
                continue
            if isinstance(box, ImageBox):
                contents.picture_columns.append(box.field)
                contents.pictures.append(self._picture(box, name_in(cell)))
            else:
                contents.cells.append(cell)
                contents.columns.append(box.field)
        for box in drawn:
            if isinstance(box, ImageBox):
                contents.pictures.append(self._picture(box, box.name))
            else:
                contents.symbols.append(f"{box.name} {box.count or ''}")
        return contents

    def of(
        self,
        root: Box | None,
        rows: Rows,
        style: Style,
        first_headings: FirstHeadings,
        references: References | None,
    ) -> tuple[str, list[str]]:
        """Returns what goes into a face, and the words in it that are keywords."""
        if root is None:
            return "", []
        digest, bound, typed, _, markup = self._of_box(root, first_headings)
        cells = [(box, rows.cell(box)) for box in bound]
        look = repr((digest, self._ink, [cell and self._cell(box, cell) for box, cell in cells]))
        words: list[str] = []
        names = [box.field or "" for box, cell in cells if cell]
        texts = [*typed, *(cell.text for _, cell in cells if cell)]
        if style.markup or style.known_keywords:
            look += "".join(self._marked_up(text, style, words) for text in texts)
        if not (markup or style.markup):
            return look, words
        if known := style.known_keywords:
            texts += [each.reminder for text in texts for each in known.within(text)]
        if _NAMES_SOMETHING.search("\n".join(texts)):
            marked = [markup.get(key, style.markup) for key in (*typed, *names)]
            # The reminders come last, and may have markup wherever any text does.
            pairs = zip_longest(texts, marked, fillvalue=any(marked))
            look += "".join(self._named_in(str(text), references) for text, is_on in pairs if is_on)
        return look, words

    def _named_in(self, text: str, references: References | None) -> str:
        """Returns the values, cards and colours that its markup stands for, if there are any."""
        meant = with_references(text, references)
        colors = map(self._assets.palette.definition, colors_and_rules(text))
        return "".join(map(repr, colors)) + (meant if meant != text else "")

    def _marked_up(self, text: str, style: Style, words: list[str]) -> str:
        """Nothing, unless markup or a keyword changes this very text. `words` gets its keywords."""
        found = style.known_keywords.within(text) if style.known_keywords else []
        found += [
            each
            for keyword in found
            if style.known_keywords
            for each in style.known_keywords.within(keyword.reminder)
        ]
        words += (keyword.word.casefold() for keyword in found)
        definition = self._assets.palette.definition
        keywords = [
            (
                sorted(k.styles),
                *k[2:],
                definition(k.color),
                self._icon(k.icon),
                self._behind_text(k.reminder),
            )
            for k in found
        ]
        is_marked = style.markup and (has_markup(text) or SYMBOL.search(text))
        whole = style.known_keywords.names_within(text) if style.known_keywords else []
        return "markup" * bool(is_marked) + "".join(map(repr, (*keywords, *whole)))

    def _box_look(self, box: Box, first_headings: FirstHeadings) -> _Look:
        written = box.written
        if box.field and (first := dict(first_headings).get(normalised(box.field))):
            attribute = "name" if box.tag == "field" else "field"
            written = tuple((dict(written) | {attribute: first}).items())
        parts = [box.tag, self._of_attributes(written)]
        bound = [box] if box.field is not None else []
        typed: list[str] = []
        drawn: list[IconBox | ImageBox] = []
        markup: dict[str, bool] = {}
        for part in box.content:
            if isinstance(part, str):
                typed += [] if part.isspace() else [part]
                parts.append(repr((_SPACE.sub(" ", part), self._behind_text(part))))
            else:
                digest, inside, words, pictures, settings = self._of_box(part, first_headings)
                markup |= settings
                typed += words
                parts.append(digest)
                bound += inside
                drawn += pictures
        if isinstance(box, (IconBox, ImageBox)):
            parts.append(self._picture(box, box.name))
            drawn += [] if box.field else [box]
        if box.space:
            bound = [each if each.space else replace(each, space=box.space) for each in bound]
        spelt = " ".join(parts).encode(errors="surrogatepass")
        if (own := box.style.fields.get("markup")) is not None:
            markup = dict.fromkeys((*typed, *(each.field or "" for each in bound)), own) | markup
        digest = hashlib.sha256(spelt).hexdigest()[:24]
        return _Look(digest, tuple(bound), tuple(typed), tuple(drawn), markup)

    def _attributes(self, written: tuple[tuple[str, str], ...]) -> str:
        given, assets = dict(written), self._assets
        colors = [assets.palette.definition(given[name]) for name in _COLORS if name in given]
        if "font" in given:
            given["font"] = assets.theme.family(given["font"])
        fonts = assets.fonts.own_behind(given.get("font", ""), given.get("bullet", ""))
        if "shape" in given:
            given["shape"] = self._icon(SHAPE_PREFIX + given["shape"])
        # What a theme gives is in the look, and so its file's name need not be.
        given.pop("theme", None)
        return repr((sorted(given.items()), colors, fonts))

    def _cell(self, box: Box, cell: Cell) -> object:
        if isinstance(box, (IconBox, ImageBox)):
            return cell.text, self._picture(box, name_in(cell))
        # Each kind of file cuts a cell into runs in its own way.
        letters = (run.emphasis for run in cell.runs for c in run.text if not c.isspace())
        runs = [(len(list(same)), *map(int, emphasis)) for emphasis, same in groupby(letters)]
        return cell.text, runs, self._behind_text(cell.text)

    def _behind_text(self, text: str) -> list[str]:
        icons = filter(None, map(self._icon, SYMBOL.findall(text))) if "{" in text else ()
        return [*icons, *([] if text.isascii() else self._assets.fonts.own_behind("", text))]

    def _picture(self, box: IconBox | ImageBox, name: str) -> str:
        if isinstance(box, IconBox):
            return self._icon(name)
        with suppress(ProblemError):  # laying it out reports that
            return art_of(box, name, self._assets.folder).digest if name else ""
        return self._icon(name) if game_icons.is_marked(name) else ""

    def _icon(self, name: str) -> str:
        with suppress(ProblemError):
            return self._assets.icons.digest(name)
        return ""
