"""Matching a deck's columns to a design's slots. What no slot takes goes into its text."""

from collections.abc import Collection, Iterable, Sequence

from cardgen.decks.model import Card, Deck
from cardgen.decks.plain.layout_columns import back_columns, stat_columns
from cardgen.decks.roles import Role
from cardgen.layout.editing import words
from cardgen.sheets import headings

BADGES = ("cost", "attack", "defence", "points", "number")
"""Each shows a number with no heading, so it takes a column that says so, or the only one."""
_LONGEST_BADGE, _MOST_STATS, _LONGEST_TYPE_LINE = 3, 6, 36
_LONGEST_HEADING, _LONGEST_VALUE = 20, 8
_NARROW_STAT, _WIDE_STAT = 10, 17
"""How many small letters fit in a stat, with the longest word of its heading beside its value."""
_VALUE_LETTER = 1.6
"""A letter of the value is as wide as so many of the heading."""


class Slots:
    """The columns of these cards or else of all, for a design that has the `wanted` slots."""

    def __init__(self, deck: Deck, cards: Sequence[Card], wanted: Collection[str]) -> None:
        assert deck.table and deck.reading
        self.table, roles = deck.table, deck.reading.roles
        # The decks of a pool have one design, which must suit all its rows.
        rows = [card.row for card in cards if card.row] or [*deck.rows, *deck.spare_rows]
        self._rows = list(dict.fromkeys(rows))
        self.name = roles.heading(Role.NAME) or ""
        self.art = roles.heading(Role.ART) or ""
        self.color = roles.heading(Role.COLOR) or ""
        self.back, self.back_art = back_columns(deck.table, roles)
        self.has_code = bool(deck.play_columns)
        self.has_icons = bool(roles.one(Role.ICON) or deck.chosen_icons)
        # It is not the card's number, or one new row would change every card.
        self.footer = "code ID" if self.has_code else roles.heading(Role.ID) or "deck"
        stats, long_stats = stat_columns(deck.table, roles)
        self._kinds = self._filled(roles.headings(Role.KIND))
        self._layout_column = deck.layout_column.name if deck.layout_column else ""
        self._stats = self._filled(stats)
        self.short = [*self._kinds, *self._stats, *self._filled(long_stats)]
        """The columns of short values that no slot has taken yet."""
        self._texts = self._filled(roles.headings(Role.TEXT))
        self._wanted = wanted
        self.main = ""
        self.caption = ""
        """What a playing card prints if it has no rank."""
        self.suit = ""
        """What a playing card prints if it has none of the four suits."""
        self.badges: dict[str, str] = {}
        self.types: list[str] = []
        self.stats: list[str] = []

    def share_out(self) -> None:
        """Gives each slot its columns, the most particular first."""
        if "main" in self._wanted:
            self.main = self._take_main()
        elif not self.name and "name" in self._wanted:
            self.name = next(iter(self.take(self._kinds[:1])), "")
        for badge in (each for each in BADGES if each in self._wanted):
            fitting = [each for each in self._named(badge) if self.longest(each) <= _LONGEST_BADGE]
            if self.take(fitting[:1]):
                self.badges[badge] = fitting[0]
        if "type" in self._wanted:
            self.types = self._take_types()
        if "stats" in self._wanted:
            self.stats = self.take([c for c in self.short if self._is_a_stat(c)][:_MOST_STATS])

    def _named(self, badge: str) -> list[str]:
        if badge == "number":
            return self.short if len(self.short) == 1 else []
        return [column for column in self.short if headings.says(column, badge)]

    def take(self, columns: Iterable[str]) -> list[str]:
        taken = [column for column in columns if column in self.short]
        self.short = [column for column in self.short if column not in taken]
        return taken

    def values(self, column: str) -> list[str]:
        """Returns what these cards have there. If they have nothing, one may yet, as others do."""
        if own := self._own_values(column):
            return own
        return [cell.text for cell in self.table.filled(self.table.column(column)) if cell.text]

    def _own_values(self, column: str) -> list[str]:
        return [text for row in self._rows if (text := row[column].text)]

    def longest(self, column: str) -> int:
        return max(map(len, self.values(column)), default=0)

    def _filled(self, columns: Iterable[str]) -> list[str]:
        """Returns those that any of the deck's cards fill, with these cards' own first."""
        filled = [each for each in columns if self.table.filled(self.table.column(each))]
        return sorted(filled, key=lambda column: not self._own_values(column))

    def _take_main(self) -> str:
        """Returns what a card of words says: its fullest text, or else its name."""
        texts = [column for column in self._texts if not headings.says(column, "flavor")]
        is_a_list = len(texts) > 2 and self.name
        if not texts or is_a_list:
            name, self.name = self.name, ""
            return name or next(iter(self.take(self.short[:1])), "")
        # One that few cards fill, or fill with a word, would leave most without a headline.
        main = max(texts, key=lambda column: sum(min(len(v), 20) for v in self._own_values(column)))
        self._texts.remove(main)
        return main

    def _take_types(self) -> list[str]:
        rarities = [c for c in self.short if headings.says(c, "rarity") and c not in self._kinds]
        worded = [c for c in rarities if all(each[0].isalpha() for each in self.values(c))]
        fitting: list[str] = []
        for column in (each for each in (*self._kinds, *worded) if each in self.short):
            if sum(map(self.longest, (*fitting, column))) <= _LONGEST_TYPE_LINE:
                fitting.append(column)
        return self.take(fitting) or self._layout_types()

    def _layout_types(self) -> list[str]:
        """A column that only picks layouts still says what a card is, if it holds plain words."""
        column = self._layout_column
        is_free = column and column not in (self.name, *self.short, *self._texts)
        is_in_words = is_free and all(each.isalpha() for each in self.values(column))
        return [column] if is_in_words else []

    def heading(self, column: str) -> str:
        return self.table.column(column).label

    def _letters(self, column: str) -> int:
        heading = max(map(len, self.heading(column).split()), default=0)
        return heading + int(self.longest(column) * _VALUE_LETTER)

    def _is_a_stat(self, column: str) -> bool:
        if column not in self._stats or len(self.heading(column)) > _LONGEST_HEADING:
            return False
        return self.longest(column) <= _LONGEST_VALUE and self._letters(column) <= _WIDE_STAT

    @property
    def stats_across(self) -> int:
        is_wide = any(self._letters(c) > _NARROW_STAT or len(c) > 12 for c in self.stats)
        return 2 if is_wide or len(self.stats) == 4 else 3

    @property
    def has_text(self) -> bool:
        return bool(self._texts or self.short)

    def text(self) -> list[str]:
        """Returns the lines of all that no other slot has, as a designer would type them."""
        flavor = [column for column in self._texts if headings.says(column, "flavor")]
        texts = [column for column in self._texts if column not in flavor]
        lines = [
            self.labelled(each)
            if texts[1:] and not headings.mentions(each, "text")
            else words.typed_column(each)
            for each in texts
        ]
        lines += [self.short_values()] if self.short else []
        lines += [words.RULE] if lines and flavor else []
        return [*lines, *(f"*{words.typed_column(column)}*" for column in flavor)]

    def type_line(self) -> str:
        is_full = all(len(self._own_values(column)) == len(self._rows) for column in self.types)
        return (" · " if is_full else " | ").join(map(words.typed_column, self.types or ["deck"]))

    def short_values(self) -> str:
        return " | ".join(map(self.labelled, self.short))

    def back_text(self) -> list[str]:
        return list(map(self.labelled if len(self.back) > 2 else words.typed_column, self.back))

    def labelled(self, column: str) -> str:
        if not self.heading(column):
            return words.typed_column(column)
        space = "\u00a0" if self.longest(column) < 11 else " "
        return f"**{words.typed_heading(column)}**{space}{words.typed_column(column)}"
