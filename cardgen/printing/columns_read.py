"""What a plain deck's layouts really made of its columns, and what follows from that."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from cardgen.decks.boards import ITS_PICTURE, NUMBERS_IT, PLACES_IT
from cardgen.decks.languages import translations
from cardgen.decks.model import Card, Deck, SheetReading
from cardgen.decks.plain.deck_rows import OTHER_DECKS
from cardgen.decks.plain.pieces import NAMES_THE_DIE, NUMBERS_THE_FACES
from cardgen.decks.plain.role_finder import AS_ASKED, BESIDE, HIDDEN, NO_HEADING, TRANSLATION
from cardgen.decks.play_columns import play_key
from cardgen.decks.roles import Role
from cardgen.decks.settings import FACE_FRONT, DeckSetting
from cardgen.layout.engine import PieceBoxes
from cardgen.layout.looks import FaceContents
from cardgen.names import listed, quoted
from cardgen.problems import Problem, warning
from cardgen.sheets.cells import place_of
from cardgen.sheets.table import Column, Table

NOT_IN_THE_LAYOUT = "not in the layout"
_OTHER_JOBS = (OTHER_DECKS, NAMES_THE_DIE, NUMBERS_THE_FACES, PLACES_IT, NUMBERS_IT, ITS_PICTURE)
_NEVER_AWAITED = (AS_ASKED, BESIDE, HIDDEN, NO_HEADING, TRANSLATION, *_OTHER_JOBS)
_VARIABLES = frozenset(("name", "label", "card_color", "card_icon", "play"))


class Reads(NamedTuple):
    """What one card's layouts took from its row."""

    columns: frozenset[int]
    bound: frozenset[int]
    """Those whose cells it prints as they stand, and not through Jinja."""
    on_front: frozenset[int]
    variables: frozenset[str]
    has_own_front: bool
    """Whether the deck's Layout Column gave the card a front layout of its own."""
    is_a_picture: bool
    """Whether the card's front is one finished picture."""


def reads_of(boxes: PieceBoxes, faces: Sequence[FaceContents], card: Card) -> Reads:
    names = (name for face in faces for name in (*face.columns, *face.picture_columns))
    row = boxes.row or next(iter(boxes.spaces), None)
    bound = {row.table.column(name).number for name in names if row}
    front = faces[0].columns if boxes.front.root else []
    on_front = {boxes.row.table.column(name).number for name in front if boxes.row}
    variables = frozenset(filter(boxes.uses, _VARIABLES))
    if boxes.spaces and boxes.uses("spaces"):
        variables = frozenset(("card_color", "card_icon"))
    is_a_picture = boxes.spec.front == FACE_FRONT
    has_own_front = boxes.spec.front == card.own_front and not is_a_picture
    columns = frozenset(bound | boxes.looked_at)
    return Reads(
        columns, frozenset(bound), frozenset(on_front), variables, has_own_front, is_a_picture
    )


class ColumnsRead:
    def __init__(self, deck: Deck, cards: Sequence[tuple[Card, Reads]]) -> None:
        assert deck.table and deck.reading
        self._deck, self._cards = deck, cards
        self._table: Table = deck.table
        self._planned: SheetReading = deck.reading
        self._firsts = {column: first for column, (first, _) in translations(deck.table).items()}
        different = {reads for _, reads in cards}
        self._printed_by = {reads: self._printed(reads) for reads in different}
        self._seen_by = {
            reads: self._printed_by[reads] | self._used_without_printing(reads)
            for reads in different
        }
        self._printed_anywhere = set().union(*self._printed_by.values())
        self._seen: set[Column] = set().union(*self._seen_by.values())
        """The columns that make a difference to some card, if only to its colour."""

    def _is_filled(self, column: Column) -> bool:
        """Returns whether this deck's rows fill the column. A pool's table has others' rows too."""
        spare = self._deck.spare_rows
        return any(column.number in row.cells for row in self._table.rows if row not in spare)

    def _printed(self, reads: Reads) -> set[Column]:
        roles = self._planned.roles
        found = {column for column in self._table.columns if column.number in reads.columns}
        found |= {self._firsts[column] for column in found if column in self._firsts}
        if "name" in reads.variables:
            found.update(roles.all(Role.NAME))
        if "card_icon" in reads.variables:
            found.update(roles.all(Role.ICON))
        if "label" in reads.variables and any(card.id for card, _ in self._cards):
            found.update(roles.all(Role.ID))
        return found

    def _used_without_printing(self, reads: Reads) -> set[Column]:
        """Returns the columns that choose a card's colour or layout, or say how it plays."""
        found = set(self._planned.roles.all(Role.COLOR) if "card_color" in reads.variables else ())
        if reads.has_own_front:
            found.update(self._planned.roles.all(Role.LAYOUT))
        if "play" in reads.variables or reads.is_a_picture:
            found.update(self._deck.play_columns)
        return found

    def reading(self, typed_words: Iterable[str]) -> SheetReading:
        """Returns the reading, with the columns that print and those that don't."""
        planned, copies = self._planned, self._planned.roles.one(Role.COPIES)
        printed = [c for c in self._table.columns if c in self._printed_anywhere]
        left_off = {}
        for column in (c for c in self._table.columns if c not in printed and c != copies):
            if column.name in planned.left_off:
                left_off[column.name] = planned.left_off[column.name]
            elif self._is_filled(column):
                left_off[column.name] = self._why_left_off(column)
        notes = [*planned.notes, *self._old_labels(" ".join(typed_words))]
        if kept := [c.name for c in printed if planned.left_off.get(c.name) == AS_ASKED]:
            notes.append(f"skipped, but the layout still reads: {listed(kept)}")
        if planned.played and any(reads.is_a_picture for reads in self._printed_by):
            played = listed(column.name for column in planned.played)
            notes.append(f"finished faces score by {played}; check that the pictures agree")
        names = [column.name for column in printed]
        awaiting = self._still_awaiting()
        return replace(
            planned, printed=names, left_off=left_off, notes=notes, awaiting_a_place=awaiting
        )

    def _why_left_off(self, column: Column) -> str:
        if all(reads.is_a_picture for reads in self._printed_by):
            return "the pictures are the whole cards"
        if column not in self._seen:
            return NOT_IN_THE_LAYOUT
        is_for_layouts = column in self._planned.roles.all(Role.LAYOUT)
        return "only picks the layout" if is_for_layouts else "only colours the card"

    def _old_labels(self, words: str) -> list[str]:
        return [
            f"cards still print the word {quoted(heading)}, although that column is now "
            f"{column.name}. To change the word, retype it in the design"
            for column, headings in self._deck.former_headings.items()
            for heading in headings
            if column in self._seen and self._table.knows(heading)
            if self._table.column(heading) == column
            and heading.casefold() != column.name.casefold()
            if re.search(rf"(?<!\w){re.escape(heading)}(?!\w)", words)
        ]

    def _still_awaiting(self) -> list[Column]:
        """Returns the columns that came after the design, and are neither placed nor left off."""
        roles = self._planned.roles
        return [
            column
            for column in self._planned.awaiting_a_place
            if column not in self._seen or self._card_without(column)
            if self._is_filled(column) or not self._deck.settings.pool
            if column not in roles.all(Role.COPIES, Role.ID, Role.LAYOUT)
            if roles.reasons.get(column) not in _NEVER_AWAITED
        ]

    def _card_without(self, column: Column) -> Card | None:
        """Returns a card that fills this column, although its type's layout does not print it."""
        if not self._deck.layout_column:
            return None
        for card, reads in self._cards:
            is_filled = card.row and not card.row.at(column).is_blank
            if is_filled and not reads.is_a_picture and column not in self._seen_by[reads]:
                return card
        return None

    def problems(self, is_whole: bool) -> list[Problem]:
        """Without `is_whole`, a column that these few cards don't print may be on the others."""
        unread = [c for c in self._planned.played if c not in self._seen and self._is_filled(c)]
        unread = unread if is_whole else []
        problems = list(map(self._unread_play_column, unread))
        problems += self._unread_values([c for c in self._planned.played if c not in unread])
        problems += self._backs_on_the_front()
        awaiting = [column for column in self._still_awaiting() if column not in unread]
        return problems + list(map(self._unplaced, awaiting if is_whole else ()))

    def _unread_play_column(self, column: Column) -> Problem:
        settings = self._deck.settings
        message = f"{column.name} would score, but is left off the card"
        place = settings.given[DeckSetting.PLAY_COLUMNS].cell.place
        if self._deck.is_designed:
            return Problem(message, place, "put it on the card, or take it out of Play Columns")
        fixes = settings.adding("Print it", DeckSetting.SHOW_COLUMNS, [column.name])
        return Problem(message, place, "name it in Show Columns too", fixes=tuple(fixes))

    def _unread_values(self, columns: list[Column]) -> list[Problem]:
        """Returns a problem for each value that would score, but that its card does not show."""
        return [
            Problem(
                f"{card.name or 'a card'} would score its {column.name}, but does not show it",
                place_of([card.row.at(column)]),
                "put it on this kind of card too, or clear the cell",
                cause=f"unread {column.name}",
            )
            for column in columns
            for card, reads in self._cards
            if card.row and column not in self._seen_by[reads]
            if card.play.get(play_key(self._table, column))
        ]

    def _backs_on_the_front(self) -> list[Problem]:
        """A design goes on printing a column where it was put, whatever role that has now."""
        backs = self._planned.roles.all(Role.BACK)
        shown = [c for c in backs if any(c.number in reads.on_front for reads in self._seen_by)]
        if not shown:
            return []
        others = tuple(column.name for column in backs if column not in shown)
        fixes = self._deck.settings.fixes(
            "That is meant", {DeckSetting.BACK_COLUMN: others or "none"}
        )
        message = f"the front prints {listed(c.name for c in shown)}, which should be on the back"
        hint = "move it or choose a design again, under Design in the app"
        return [warning(message, self._table.heading(shown[0]).place, hint, fixes=fixes)]

    def _unplaced(self, column: Column) -> Problem:
        card = self._card_without(column) if column in self._seen else None
        fault = f"does not print on {card.name or 'every type'}" if card else "prints nowhere"
        return warning(
            f"the column {quoted(column.name)} came after the design, and {fault}",
            self._table.heading(column).place,
            "to print it, drag it onto the card, under Design in the app",
            fixes=self._deck.settings.adding(
                "Leave it off", DeckSetting.SKIP_COLUMNS, [column.name]
            ),
        )
