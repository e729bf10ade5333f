"""Matching a deck's columns to a design's slots. What no slot takes goes into its text."""

from collections.abc import Iterable, Sequence

from cardgen.decks.model import Deck
from cardgen.decks.plain.deck import back_columns, stat_columns
from cardgen.decks.roles import Role
from cardgen.layout.editing import logic, words
from cardgen.names import normalised
from cardgen.resources import icon_character
from cardgen.sheets import headings

_CODE_SIDE = 23.4
_SUITS = {
    "cards-heart": "hearts heart ♥ h herz coeur cœur corazones copas",
    "cards-diamond": "diamonds diamond ♦ d karo carreau diamantes oros",
    "cards-club": "clubs club ♣ c kreuz trèfle tréboles bastos",
    "cards-spade": "spades spade ♠ s pik pique picas espadas",
}
_OTHER_SUITS = ("star", "moon-waning-crescent", "leaf", "lightning-bolt", "water", "fire", "crown")
_RED_SUITS = ("cards-heart", "cards-diamond")


def _icon_by(column: str, icons: dict[str, str]) -> str:
    rule = {"kind": "by", "column": column, "values": icons, "otherwise": "star-four-points"}
    return f'name="{logic.attribute_source(rule)}"'


class Slots:
    """A design takes columns from this as it is written."""

    def __init__(self, deck: Deck, across: float, down: float) -> None:
        assert deck.table and deck.reading
        self._table, self._roles = deck.table, deck.reading.roles
        roles = self._roles
        self._columns = [column.name for column in deck.table.columns]
        self.name = roles.heading(Role.NAME) or ""
        self.art = roles.heading(Role.ART) or ""
        self.id = roles.heading(Role.ID) or ""
        self.back, self.back_art = back_columns(deck.table, roles)
        self._stats, long_stats = stat_columns(deck.table, roles)
        self._short = [*roles.headings(Role.KIND), *self._stats, *long_stats]
        self._body = roles.headings(Role.TEXT)
        self._flavor = [column for column in self._body if headings.says(column, "flavor")]
        self._color = roles.heading(Role.COLOR)
        self.has_code = bool(deck.play_columns)
        # Not its number, or one new row would change every card.
        self.mark = "code ID" if self.has_code else self.id or "deck"
        self.main = ""
        self.code_width, self.code_height = (round(_CODE_SIDE / k, 1) for k in (across, down))
        self.icon = next(filter(self._names_icons, self._columns), "")

    def _values(self, column: str) -> list[str]:
        return [cell.text for cell in self._table.filled(self._table.column(column))]

    def _names_icons(self, column: str) -> bool:
        values = self._values(column) if headings.says(column, "icon") else []
        return bool(values) and all(map(icon_character, values))

    def longest(self, column: str) -> int:
        return max(map(len, self._values(column)), default=0)

    def take(self, meaning: str, most_letters: int = 3) -> str:
        """The column with such a heading, if its values are short enough."""
        for column in self._short:
            if headings.mentions(column, meaning) and 0 < self.longest(column) <= most_letters:
                self._short.remove(column)
                return column
        return ""

    def take_stats(self, most: int, most_letters: int = 12, longest_heading: int = 24) -> list[str]:
        taken = [
            column
            for column in self._short
            if column in self._stats and len(column) <= longest_heading
            if self.longest(column) <= most_letters
        ][:most]
        self._short = [column for column in self._short if column not in taken]
        return taken

    def take_kinds(self) -> list[str]:
        taken = [column for column in self._short if column in self._roles.headings(Role.KIND)]
        self._short = [column for column in self._short if column not in taken]
        return taken

    def take_main(self) -> str:
        """What a card of words says: its fullest text, or else its name."""
        texts = [column for column in self._body if column not in self._flavor]
        if not texts:
            return self.take_name()
        # One that few cards fill, or fill with a word, would leave most without a headline.
        main = max(texts, key=lambda column: sum(min(len(v), 20) for v in self._values(column)))
        self._body.remove(main)
        self.main = main
        return main

    def take_name(self) -> str:
        name, self.name = self.name, ""
        return str(name)

    def take_suit(self) -> tuple[str, str]:
        """The Jinja for its colour if the suits have their own, and its icon's attribute."""
        known = {normalised(word): icon for icon, names in _SUITS.items() for word in names.split()}
        for column in filter(None, (self.name, *self._short)):
            icons = {value: known.get(normalised(value), "") for value in self._values(column)}
            if len(icons) > 1 and 4 * sum(map(bool, icons.values())) >= 3 * len(icons):
                if all(icons.values()):
                    self._short = [each for each in self._short if each != column]
                    self.name = "" if self.name == column else self.name
                colors = {v: "red" for v, icon in icons.items() if icon in _RED_SUITS}
                rule = {"kind": "by", "column": column, "values": colors, "otherwise": "night"}
                return logic.expression(rule), _icon_by(
                    column, {v: i for v, i in icons.items() if i}
                )
        values = list(dict.fromkeys(self._values(self._color))) if self._color else []
        if self._color and len(values) <= len(_OTHER_SUITS):
            return "", _icon_by(self._color, dict(zip(values, _OTHER_SUITS, strict=False)))
        return "", self.field(self.icon) if self.icon else 'name="star"'

    @property
    def longest_rest(self) -> int:
        return sum(map(self.longest, (*self._body, *self._short)))

    @property
    def lacks_art(self) -> bool:
        """On any card."""
        return not self.art or len(self._values(self.art)) < len(self._table.rows)

    @property
    def has_rest(self) -> bool:
        return bool(self._body or self._short)

    def rest(self, depth: int = 2, is_a_list: bool = False) -> str:
        """All that is not taken, as a text's content."""
        flavor = [column for column in self._body if column in self._flavor]
        texts = [column for column in self._body if column not in flavor]
        lines = [self._labelled(c) if len(texts) > 1 else words.typed_column(c) for c in texts]
        short = map(self._labelled, self._short)
        lines += [*short] if is_a_list else [" | ".join(short)]
        return self.content([*lines, *(f"*{words.typed_column(c)}*" for c in flavor)], depth)

    def _labelled(self, column: str) -> str:
        if not self._table.column(column).is_named:
            return words.typed_column(column)
        space = "\u00a0" if self.longest(column) < 11 else " "
        return f"**{words.typed_words(column)}**{space}{words.typed_column(column)}"

    def content(self, lines: Iterable[str], depth: int = 2) -> str:
        return words.content_source("\n".join(lines), self._columns, "\n" + "  " * depth)

    def in_a_line(self, columns: Sequence[str]) -> str:
        return self.content([" | ".join(map(words.typed_column, columns))])

    def on_lines(self, columns: Sequence[str]) -> str:
        spelt = self._labelled if len(columns) > 2 else words.typed_column
        return self.content(map(spelt, columns))

    @staticmethod
    def field(column: str) -> str:
        return f'field="{logic.as_text(column, True)}"'

    @staticmethod
    def text(typed: str) -> str:
        return logic.as_text(typed)

    @staticmethod
    def if_filled(column: str, test: str = "filled") -> str:
        return f"{{% if {logic.condition_source({'column': column, 'test': test})} %}}"

    def if_blank(self, column: str) -> str:
        return self.if_filled(column, "blank")
