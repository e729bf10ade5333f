"""First guesses at what a column is for, by its heading and by what it holds."""

import re
from collections import Counter
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path

from cardgen.decks.languages import without_language
from cardgen.decks.roles import Role
from cardgen.names import normalised
from cardgen.sheets import contents, headings
from cardgen.sheets.cells import Cell
from cardgen.sheets.table import Column, Table

PictureFinder = Callable[[str], Path | None]
REMARKS = "the designer's remarks"
_NAME_HEADINGS = ("name", "cardname", "title", "cardtitle")
_ICON_NAME = re.compile("[A-Za-z][A-Za-z0-9_:-]{2,}")
_CODE = re.compile(r"[^\W\d]{0,4}[-_ .#]?\d+[a-z]?")
_LONGEST_STAT = 12
_LONGEST_NAME = 40
_LONGEST_KIND = 30
_MOST_KINDS = 2
_SAMPLE = 2000
_PICTURES_TRIED = 20


def _could_name_a_file(cell: Cell) -> bool:
    is_short = cell.text.count(" ") < (5 if cell.text.istitle() else 2)
    return is_short and cell.text[:1].isalnum() and not contents.is_link(cell)


def _headed(columns: list[Column], *meanings: str) -> list[Column]:
    return [column for column in columns if headings.says(column.name, *meanings)]


class Guesser:
    """Each guess chooses among the columns that it is given."""

    def __init__(self, table: Table, find_picture: PictureFinder) -> None:
        self.table, self.find_picture = table, find_picture
        self.cells = {column: table.filled(column)[:_SAMPLE] for column in table.columns}
        self._most_cells = min(len(table.rows), _SAMPLE)
        """How many of those a column has if every row fills it."""

    def holds(self, column: Column, test: Callable[[Cell], object], least: float = 0.5) -> bool:
        """Returns whether at least this share of the column's filled cells pass the test."""
        return contents.share(self.cells[column], test) >= least

    def variety(self, column: Column) -> int:
        return len({cell.text.casefold() for cell in self.cells[column]})

    def row_numbers(self, free: list[Column]) -> Column | None:
        """Returns the column that only numbers the rows, if there is one.

        A column headed just Number is as often the value of a card, so it prints as one.
        """
        if not self.table.header_row:
            return None
        for column in free:
            key = normalised(column.name)
            is_headed = key in ("#", "cardid") or headings.mentions(column.name, "number")
            is_id = not column.is_named or (is_headed and key not in ("number", "total"))
            if is_id and contents.is_numbering(self.cells[column]):
                return column
        return None

    def answers(self, free: list[Column]) -> list[Column]:
        found = _headed(free, "answer") or [
            column for column in free if headings.misspells(column.name, "answer")
        ]
        letters = {normalised(column.name): column for column in free}
        if not found and {"q", "a"} <= letters.keys() and "b" not in letters:
            found = [letters["a"]]
        numbered = (key for key in letters if key[:1] == "a" and key[1:].isdecimal())
        found = found or [letters[key] for key in numbered if f"q{key[1:]}" in letters]
        return [column for column in found if not self.holds(column, contents.is_link)]

    def quiz_name(self, free: list[Column]) -> list[Column] | None:
        """Returns a list of the one column that names a quiz's cards.

        The list is empty for a quiz whose cards must have no name.
        None means that the name is to be guessed in the usual way.
        """
        answers = self.answers(free)
        # With no question before it, an answer names a card of clues that is read aloud.
        if answers and answers[0] == free[0] and not _headed(free, "text"):
            return answers[:1]
        return [] if answers and normalised(answers[0].name) == "a" else None

    def back(self, free: list[Column]) -> list[Column]:
        if self.quiz_name(free):
            return []
        answers = self.answers(free)
        paired = [column for column in free if headings.mentions(column.name, "answer")]
        # Answers that stand side by side are the choices of one question.
        if not answers and all(b.number - a.number > 1 for a, b in pairwise(paired)):
            answers = paired
        if answers:
            return answers + _headed(free, "explanation")
        return [c for c in free if self.is_back(c, free) and not self.names_a_back(c)]

    def names_a_back(self, column: Column) -> bool:
        """Returns whether this is a Back column with the same lower-case word in every row."""
        is_same = self.variety(column) == 1 and len(self.cells[column]) > 1
        is_word = self.holds(column, lambda cell: contents.is_words(cell) and cell.text.islower())
        return is_same and is_word and headings.says(column.name, "back")

    def is_back(self, column: Column, free: list[Column]) -> bool:
        heading = column.name
        if not headings.mentions(heading, "back") or headings.mentions(heading, "faction"):
            return False
        if self.holds(column, contents.is_picture_file):
            return not headings.mentions(heading, "icon", "decoration")
        is_part = headings.mentions(heading, "text", "name", "answer")
        if not (headings.says(heading, "back") or is_part) or headings.mentions(heading, "machine"):
            return False
        fronts = [c for c in free if normalised(c.name) == "front"]
        if _headed(free, "name") and fronts and self.holds(fronts[0], contents.is_number):
            return self.holds(column, contents.is_words)  # else both are stats
        return self.holds(column, lambda cell: contents.is_words(cell) or contents.is_number(cell))

    def art(self, free: list[Column]) -> Column | None:
        files = [c for c in free if self.holds(c, contents.is_picture_file)]
        bare = [column for column in _headed(free, "art") if self.names_pictures(column)]

        def rank(column: Column) -> tuple[bool, bool, bool, int]:
            is_decoration = headings.mentions(column.name, "icon", "decoration")
            is_art = headings.mentions(column.name, "art")
            return not is_decoration, self.variety(column) > 1, is_art, self.variety(column)

        found = [
            c for c in (*files, *bare) if headings.says(c.name, "art") or self.is_own_picture(c)
        ]
        found = found or list(filter(self.names_pictures_that_exist, free))
        return max(found, key=rank, default=None)

    def names_pictures_that_exist(self, column: Column) -> bool:
        """Returns whether at least half of the column's first cells name pictures that exist.

        A card's name or type may match a picture too, so the cells must look like file names.
        """
        if headings.mentions(column.name, "name", "type", "faction", "text", "icon", "decoration"):
            return False
        stem = normalised(column.name).removesuffix("s")

        def is_a_picture(cell: Cell) -> bool:
            path = self.find_picture(cell.text) if contents.is_words(cell) else None
            is_in_own_folder = path and normalised(path.parent.name).removesuffix("s") == stem
            looks_like_a_file = re.fullmatch(r"\S+[_/\\-]\S+", cell.text)
            return bool(path and (looks_like_a_file or (is_in_own_folder and cell.text.islower())))

        cells = [cell for cell in self.cells[column][:_PICTURES_TRIED] if " " not in cell.text]
        return 2 * sum(map(is_a_picture, cells)) >= min(len(self.cells[column]), _PICTURES_TRIED)

    def is_own_picture(self, column: Column) -> bool:
        """Returns whether these are the cards' own pictures, and not a frame that many share."""
        if headings.mentions(column.name, "decoration"):
            return False
        is_for_a_program = headings.mentions(column.name, "machine")
        least = len(self.cells[column]) / 2 if is_for_a_program else min(2, len(self.table.rows))
        return self.variety(column) >= least

    def names_pictures(self, column: Column) -> bool:
        """Returns whether the column's cells could be pictures' names, even without .png or .jpg.

        A column headed Art may hold types instead, since Art is German for a card's kind.
        """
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

    def why_unprintable(self, column: Column) -> str:
        """Returns why this column is not meant for the card, or nothing if it is."""
        tests: dict[str, Callable[[Column], bool]] = {
            "names a design for the back": self.names_a_back,
            "links": lambda each: self.holds(each, contents.is_link),
            "file names": lambda each: self.holds(each, contents.is_file),
            "colour codes": lambda each: self.holds(each, contents.is_color),
            REMARKS: lambda each: headings.says(each.name, "private"),
            "icons' names": self.names_icons,
            "describes the art": self.describes_art,
            "for another program": self.is_for_a_program,
        }
        return next((reason for reason, test in tests.items() if test(column)), "")

    def names_icons(self, column: Column) -> bool:
        is_named = self.holds(column, lambda cell: _ICON_NAME.fullmatch(cell.text))
        return is_named and headings.mentions(column.name, "icon")

    def describes_art(self, column: Column) -> bool:
        is_prose = self.holds(column, lambda cell: cell.text.count(" ") > 1)
        return is_prose and headings.says(column.name, "art")

    def is_for_a_program(self, column: Column) -> bool:
        """Returns whether the column holds settings for another program.

        Some such headings are ordinary words: a Link of 2, or a Style of "Crane", is for the game.
        """
        heading = column.name
        if not headings.mentions(heading, "machine") or self.holds(column, contents.is_sentence):
            return False
        key = normalised(heading)
        is_ordinary = key in ("link", "links", "path") or "style" in key
        return not is_ordinary or self.holds(column, lambda cell: "_" in cell.text)

    def is_stray(self, column: Column) -> bool:
        if column.is_named or not self.table.header_row:
            return False
        is_past_the_end = all(c.number < column.number for c in self.table.columns if c.is_named)
        return len(self.cells[column]) < (1 if is_past_the_end else 0.5) * self._most_cells

    def name(self, free: list[Column]) -> Column | None:
        by_key = {normalised(without_language(c.name)): c for c in reversed(free)}
        if usual := [by_key[heading] for heading in _NAME_HEADINGS if heading in by_key]:
            best = max(map(self.variety, usual))
            return next(column for column in usual if 2 * self.variety(column) > best)
        worded = [c for c in free if self.holds(c, contents.is_words)]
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
                return max(found, key=lambda c: 2 * len(self.cells[c]) >= self._most_cells)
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
            and len(self.cells[column]) >= 0.4 * self._most_cells
        ]
        best = max(map(self.variety, short), default=0)
        is_kind = {c: headings.mentions(c.name, "type", "faction") for c in short}
        if 3 * best < self._most_cells:  # nothing names them, so their type does
            types = [column for column in short if headings.mentions(column.name, "type")]
            return types[0] if types else max(short, key=self.variety, default=None)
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

    def kinds(self, free: list[Column], kept: list[Column]) -> list[Column]:
        """Returns the columns that print under the name: those that did before, then others."""
        found = [*_headed(free, "faction"), *_headed(free, "type")]
        found += [column for column in free if normalised(column.name) == "art"]
        words = (
            column
            for column in dict.fromkeys(found)
            if self.holds(column, contents.is_words, 0.9)
            and all(len(c.text) <= _LONGEST_KIND and "\n" not in c.text for c in self.cells[column])
        )
        return [*kept, *words][:_MOST_KINDS]

    def places(self, columns: list[Column]) -> dict[Column, Role]:
        """Returns whether each of these columns is a stat or text."""
        short = list(filter(self.is_short, columns))
        choices = set(self.choices(columns))
        # A question's choices all print alike, so one long choice makes them all text.
        if not choices.issubset(short):
            short = [column for column in short if column not in choices]
        zeros = [c for c in short if self.holds(c, lambda cell: cell.number == 0, 1)]
        roles = dict.fromkeys(columns, Role.TEXT) | dict.fromkeys(short, Role.STAT)
        return roles | dict.fromkeys(zeros, Role.MINOR_STAT)

    def is_short(self, column: Column) -> bool:
        if headings.says(column.name, "text", "flavor") and self.holds(column, contents.is_words):
            return False
        texts = (cell.text for cell in self.table.filled(column))
        return all(len(text) <= _LONGEST_STAT and "\n" not in text for text in texts)
