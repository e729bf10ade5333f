"""What each column of a plain sheet is for, by its heading and by what it holds."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from cardgen.decks import copies
from cardgen.decks.languages import translations, without_language
from cardgen.decks.specs import StatedRole
from cardgen.decks.stated_roles import stated_columns
from cardgen.names import normalised, quoted
from cardgen.problems import Problem, warning
from cardgen.sheets import contents, headings
from cardgen.sheets.cells import Cell, place_of
from cardgen.sheets.table import Column, Table

_NAME_HEADINGS = ("name", "cardname", "title", "cardtitle")
_ICON_NAME = re.compile("[A-Za-z][A-Za-z0-9_:-]{2,}")
_CODE = re.compile(r"[^\W\d]{0,4}[-_ .#]?\d+[a-z]?")
_SHORT = 12
_LONGEST_NAME, _LONGEST_KIND = 40, 30
_MOST_KINDS = 2
_SAMPLE = 2000


@dataclass
class Roles:
    name: Column | None = None
    copies: Column | None = None
    id: Column | None = None
    art: Column | None = None
    color: Column | None = None
    back: list[Column] = field(default_factory=list)
    kinds: list[Column] = field(default_factory=list)
    """Such as Type and Faction, which print under the name."""
    short: list[Column] = field(default_factory=list)
    body: list[Column] = field(default_factory=list)
    left_off: dict[Column, str] = field(default_factory=dict)
    """With the reason for each."""

    @property
    def beside(self) -> list[Column]:
        return [column for column in self.left_off if column.is_beside]


def find_roles(
    table: Table, stated: Sequence[StatedRole], has_ids: bool, problems: list[Problem]
) -> Roles:
    return _RoleFinder(table, stated_columns(table, stated), problems).roles(has_ids)


def _could_name_a_file(cell: Cell) -> bool:
    is_short = cell.text.count(" ") < (5 if cell.text.istitle() else 2)
    return is_short and cell.text[:1].isalnum() and not contents.is_link(cell)


class _RoleFinder:
    """Gives the columns their roles in turn. `free` has those that have none yet."""

    def __init__(self, table: Table, stated: dict[str, list[Column]], problems: list[Problem]):
        self.table, self.stated, self.problems = table, stated, problems
        self.cells = {column: table.filled(column)[:_SAMPLE] for column in table.columns}
        taken = {c for role, columns in stated.items() if role != "color" for c in columns}
        self.free = [column for column in table.columns if column not in taken]
        self.left_off = dict.fromkeys(stated.get("skip", ()), "as asked")

    def roles(self, has_ids: bool) -> Roles:
        table, roles = self.table, Roles(left_off=self.left_off)
        self.leave_off(lambda column: column.is_beside, "a second table")
        self.leave_off(translations(table).__contains__, "a translation")
        roles.copies = self.one("copies", self.copies)
        self.leave_off(lambda column: column.number in table.sheet.hidden_columns, "hidden")
        self.free = [column for column in self.free if self.cells[column]]
        roles.id = self.one("id", lambda: self.id(has_ids))
        self.leave_off(self.names_a_back, "names a design for the back")
        roles.back = self.take("back", self.back)
        roles.art = self.one("art", self.art)
        paints = [column for column in self.free if self.holds(column, contents.is_color)]
        self.leave_off_unprintable()
        roles.name = self.one("name", self.name)
        roles.kinds = self.take("kinds", self.kinds)
        roles.color = next(iter(self.stated.get("color", [*paints, *roles.kinds])), None)
        rest = sorted({*self.free, *self.stated.get("show", ())}, key=lambda column: column.number)
        roles.short = [column for column in rest if self.is_short(column)]
        if not (choices := set(self.choices(rest))) <= set(roles.short):
            roles.short = [column for column in roles.short if column not in choices]
        roles.body = [column for column in rest if column not in roles.short]
        return roles

    def is_short(self, column: Column) -> bool:
        is_text = headings.says(column.name, "text", "flavor") and self.holds(
            column, contents.is_words
        )
        texts = (cell.text for cell in self.table.filled(column))
        return not is_text and all(len(text) <= _SHORT and "\n" not in text for text in texts)

    def take(self, role: str, guess: Callable[[], list[Column]]) -> list[Column]:
        columns = self.stated[role] if role in self.stated else guess()
        self.free = [column for column in self.free if column not in columns]
        return columns

    def one(self, role: str, guess: Callable[[], Column | None]) -> Column | None:
        return next(iter(self.take(role, lambda: list(filter(None, [guess()])))), None)

    def leave_off(self, test: Callable[[Column], object], reason: str) -> None:
        self.left_off |= {column: reason for column in self.free if test(column)}
        self.free = [column for column in self.free if column not in self.left_off]

    def holds(self, column: Column, test: Callable[[Cell], object], least: float = 0.5) -> bool:
        return contents.share(self.cells[column], test) >= least

    def variety(self, column: Column) -> int:
        return len({cell.text.casefold() for cell in self.cells[column]})

    def headed(self, *meanings: str) -> list[Column]:
        return [column for column in self.free if headings.says(column.name, *meanings)]

    def copies(self) -> Column | None:
        return copies.guessed_column(self.table, self.free, self.problems)

    def id(self, has_ids: bool) -> Column | None:
        if has_ids:
            return next((column for column in self.free if normalised(column.name) == "id"), None)
        numbered = (c for c in self.free if contents.is_numbering(self.cells[c]))
        for column in numbered:
            is_id = normalised(column.name) in ("#", "cardid", "id") or not column.is_named
            # Number is often the value of a card, until there are too many for that.
            if self.table.header_row and (
                is_id or (headings.mentions(column.name, "number") and len(self.table.rows) > 15)
            ):
                return column
        return None

    def back(self) -> list[Column]:
        answers = self.headed("answer") or [
            column for column in self.free if headings.misspells(column.name, "answer")
        ]
        letters = {normalised(column.name): column for column in self.free}
        if not answers and {"q", "a"} <= letters.keys() and "b" not in letters:
            self.stated.setdefault("name", [])
            answers = [letters["a"]]
        answers = [c for c in answers if not self.holds(c, contents.is_link)]
        # With no question before it, an answer names a card of clues that is read aloud.
        if answers and answers[0] == self.free[0] and not self.headed("text"):
            self.stated.setdefault("name", answers[:1])
            return []
        paired = [column for column in self.free if headings.mentions(column.name, "answer")]
        # Answers that stand side by side are the choices of one question.
        if not answers and all(b.number - a.number > 1 for a, b in pairwise(paired)):
            answers = paired
        if answers:
            return answers + self.headed("explanation")
        return [column for column in self.free if self.is_back(column)]

    def names_a_back(self, column: Column) -> bool:
        is_same = self.variety(column) == 1 < len(self.cells[column])
        is_word = self.holds(column, lambda cell: contents.is_words(cell) and cell.text.islower())
        return is_same and is_word and headings.says(column.name, "back")

    def is_back(self, column: Column) -> bool:
        heading = column.name
        if not headings.mentions(heading, "back") or headings.mentions(heading, "faction"):
            return False
        if self.holds(column, contents.is_picture_file):
            return not headings.mentions(heading, "icon", "decoration")
        is_part = headings.mentions(heading, "text", "name", "answer")
        if not (headings.says(heading, "back") or is_part) or headings.mentions(heading, "machine"):
            return False
        fronts = [c for c in self.free if normalised(c.name) == "front"]
        if self.headed("name") and fronts and self.holds(fronts[0], contents.is_number):
            return self.holds(column, contents.is_words)  # else both are stats
        return self.holds(column, lambda cell: contents.is_words(cell) or contents.is_number(cell))

    def art(self) -> Column | None:
        files = [c for c in self.free if self.holds(c, contents.is_picture_file)]
        bare = [column for column in self.headed("art") if self.names_pictures(column)]

        def rank(column: Column) -> tuple[bool, bool, bool, int]:
            is_decoration = headings.mentions(column.name, "icon", "decoration")
            is_art = headings.mentions(column.name, "art")
            return not is_decoration, self.variety(column) > 1, is_art, self.variety(column)

        found = [
            c for c in (*files, *bare) if headings.says(c.name, "art") or self.is_own_picture(c)
        ]
        return max(found, key=rank, default=None)

    def is_own_picture(self, column: Column) -> bool:
        """Unlike a frame or a template, which many cards share."""
        if headings.mentions(column.name, "decoration"):
            return False
        is_for_a_program = headings.mentions(column.name, "machine")
        least = len(self.cells[column]) / 2 if is_for_a_program else min(2, len(self.table.rows))
        return self.variety(column) >= least

    def names_pictures(self, column: Column) -> bool:
        """Without their endings. In German, Art is a card's kind."""
        cells = self.cells[column]
        if any(contents.is_picture_file(cell) for cell in cells):
            return True
        is_capitalised = self.holds(column, lambda cell: cell.text.istitle())
        is_a_kind = is_capitalised and self.variety(column) < len(cells)
        if normalised(column.name) == "art" and (
            is_a_kind or self.holds(column, contents.is_number)
        ):
            return False
        return self.holds(column, lambda cell: cell.fault or _could_name_a_file(cell))

    def leave_off_unprintable(self) -> None:
        self.leave_off(lambda c: self.holds(c, contents.is_link), "links")
        self.leave_off(lambda c: self.holds(c, contents.is_file), "file names")
        self.leave_off(lambda c: self.holds(c, contents.is_color), "colour codes")
        self.leave_off(lambda c: headings.says(c.name, "private"), "the designer's remarks")
        self.leave_off(self.names_icons, "icons' names")
        self.leave_off(self.describes_art, "describes the art")
        self.leave_off(self.is_for_a_program, "for another program")
        strays = [column for column in self.free if self.is_stray(column)]
        self.leave_off(strays.__contains__, "no heading")
        if cells := [cell for column in strays for cell in self.cells[column]]:
            cells.sort(key=lambda cell: (cell.row, cell.column))
            self.problems.append(
                warning(
                    f"row {cells[0].row} has {quoted(cells[0].text)} under no heading, so it is "
                    "left off" + f" (and {len(cells) - 1:,} more like it)" * (len(cells) > 1),
                    place_of(cells),
                    "give its column a heading. In a CSV file, text with a comma goes in quotes",
                )
            )

    def names_icons(self, column: Column) -> bool:
        is_named = self.holds(column, lambda cell: _ICON_NAME.fullmatch(cell.text))
        return is_named and headings.mentions(column.name, "icon")

    def describes_art(self, column: Column) -> bool:
        is_prose = self.holds(column, lambda cell: cell.text.count(" ") > 1)
        return is_prose and headings.says(column.name, "art")

    def is_for_a_program(self, column: Column) -> bool:
        """A Link of 2, or a Style of "Crane", is part of the game."""
        heading = column.name
        if not headings.mentions(heading, "machine") or self.holds(column, contents.is_sentence):
            return False
        is_ordinary = normalised(heading) in (
            "link",
            "links",
            "style",
            "path",
        ) or "style" in normalised(heading)
        return not is_ordinary or self.holds(column, lambda cell: "_" in cell.text)

    def is_stray(self, column: Column) -> bool:
        if column.is_named or not self.table.header_row:
            return False
        is_past_the_end = all(c.number < column.number for c in self.table.columns if c.is_named)
        return len(self.cells[column]) < (1 if is_past_the_end else 0.5) * len(self.table.rows)

    def name(self) -> Column | None:
        by_key = {normalised(without_language(c.name)): c for c in reversed(self.free)}
        if usual := [by_key[heading] for heading in _NAME_HEADINGS if heading in by_key]:
            return usual[0]
        worded = [c for c in self.free if self.holds(c, contents.is_words)]
        others = ("credit", "art", "icon", "decoration", "type", "faction", "text")
        for found in (
            [c for c in worded if headings.says(c.name, "name")],
            [c for c in worded if headings.misspells(c.name, "name")],
            [c for c in worded if headings.is_exactly(c.name, "card")],
            [
                c
                for c in worded
                if headings.mentions(c.name, "name") and not headings.mentions(c.name, *others)
            ],
        ):
            if found:
                return max(found, key=lambda c: 2 * len(self.cells[c]) >= len(self.table.rows))
        return self.namelike(worded) or by_key.get("card")

    def namelike(self, worded: list[Column]) -> Column | None:
        """The first column whose short words tell the cards apart about as well as any."""
        choices = self.choices(worded)
        short = [
            column
            for column in worded
            if column not in choices
            and not headings.mentions(column.name, "text", "credit")
            and self.holds(column, lambda cell: len(cell.text) <= _LONGEST_NAME, 0.95)
            and not self.holds(column, contents.is_sentence)
            and self.holds(column, lambda cell: any(map(str.isalpha, cell.text)), 0.7)
            and len(self.cells[column]) >= 0.4 * min(len(self.table.rows), _SAMPLE)
        ]
        best = max(map(self.variety, short), default=0)
        is_kind = {c: headings.mentions(c.name, "type", "faction") for c in short}
        if 3 * best < len(self.table.rows):  # nothing names them, so their type does
            return next((c for c in short if headings.mentions(c.name, "type")), None) or max(
                short, key=self.variety, default=None
            )
        good = [column for column in short if self.variety(column) >= 0.5 * best]

        def doubts(column: Column) -> tuple[bool, ...]:
            is_code = self.holds(column, lambda cell: _CODE.fullmatch(cell.text), 0.9)
            return is_kind[column], is_code, self.variety(column) < 0.8 * best

        return min(good, key=doubts, default=None)

    def choices(self, columns: list[Column]) -> list[Column]:
        """A question's choices, headed A, B, C or Option 1, Option 2. They all print alike."""
        if not any(headings.says(column.name, "text") for column in self.table.columns):
            return []
        stems = {
            column: re.sub(r"(\d+|\b[a-h])\W*$", "", column.name.lower()) for column in columns
        }
        numbered = {c: stem for c, stem in stems.items() if stem != c.name.lower()}
        alike = Counter(numbered.values())
        return [column for column, stem in numbered.items() if alike[stem] > 1]

    def kinds(self) -> list[Column]:
        found = [*self.headed("faction"), *self.headed("type")]
        found += [column for column in self.free if normalised(column.name) == "art"]
        words = (
            column
            for column in dict.fromkeys(found)
            if self.holds(column, contents.is_words, 0.9)
            and all(len(c.text) <= _LONGEST_KIND and "\n" not in c.text for c in self.cells[column])
        )
        return list(words)[:_MOST_KINDS]
