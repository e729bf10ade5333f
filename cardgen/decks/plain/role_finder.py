"""Giving each column its role: as stated, else as remembered, else by a guess."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from cardgen.decks import copies
from cardgen.decks.kinds import PieceKind
from cardgen.decks.languages import translations
from cardgen.decks.plain import pieces
from cardgen.decks.plain.deck_rows import OTHER_DECKS
from cardgen.decks.plain.guesses import REMARKS, Guesser
from cardgen.decks.plain.picture_guesses import PictureGuesser, Pictures
from cardgen.decks.plain.recall import Recalled
from cardgen.decks.roles import SHARED_ROLES, Role, Roles
from cardgen.decks.settings import DeckSetting, DeckSettings
from cardgen.decks.stated_roles import Stated
from cardgen.problems import Problem, warning
from cardgen.sheets import contents, headings
from cardgen.sheets.table import Column, Table

AS_ASKED, HIDDEN, TRANSLATION, BESIDE = "as asked", "hidden", "a translation", "a second table"
NO_HEADING = "no heading"
_OWN_ROLES = (Role.COPIES, Role.ID, Role.BACK, Role.FACE, Role.ICON, Role.ART, Role.NAME)
"""These go to one column, or to a few. The other roles are for whatever is left."""
_Guess = Callable[[list[Column]], Sequence[Column | None]]


class FoundRoles(NamedTuple):
    roles: Roles
    guessed: dict[Column, Role]
    """What to remember."""
    without: list[Role]
    color: Column | None
    """The column that was guessed to colour the cards, whatever is stated."""
    problems: list[Problem]


class RoleFinder:
    """Gives the columns their roles in turn. `free` has those that have none yet."""

    def __init__(
        self,
        table: Table,
        settings: DeckSettings,
        stated: Stated,
        recalled: Recalled,
        pictures: Pictures,
    ) -> None:
        self.table, self.settings = table, settings
        self.stated, self.recalled = stated, recalled
        self.guesser = Guesser(table, pictures.find)
        self.pictures = PictureGuesser(self.guesser, pictures)
        taken = {c for role, columns in stated.items() if role not in SHARED_ROLES for c in columns}
        self.free = [column for column in table.columns if column not in taken]
        self.found: dict[Role, list[Column]] = {}
        self.reasons = dict.fromkeys(stated.get(Role.SKIP, ()), AS_ASKED)
        self.guessed = dict(recalled.roles)
        self.without = [role for role in recalled.memory.without if role in stated]

    def roles(self, id_column: Column | None, apart: Mapping[Column, str]) -> FoundRoles:
        """`id_column` is the one that its cards are known by, if there is one.

        The columns in `apart` have another job, which is given with each.
        """
        table, guesser = self.table, self.guesser
        for column in (column for column in apart if column in self.free):
            self.leave_off([column], apart[column])
            # Its deck may be removed, and its quantities must not then print on the others.
            if apart[column] == OTHER_DECKS:
                self.guessed[column] = Role.SKIP
        self.leave_off([column for column in self.free if column.is_beside], BESIDE)
        self.leave_off(
            [column for column in translations(table) if column in self.free], TRANSLATION
        )
        self.give(Role.COPIES, lambda free: [copies.guessed_column(table, free)])
        problems = self.doubts_on_copies()
        hidden = table.sheet.hidden_columns
        self.leave_off([column for column in self.free if column.number in hidden], HIDDEN)
        self.free = [column for column in self.free if guesser.cells[column]]
        if id_column:
            self.take(Role.ID, [id_column] if id_column in self.free else [])
        else:
            self.give(Role.ID, lambda free: [guesser.row_numbers(free)])
        hint = guesser.quiz_name(self.free)
        if self.settings.kind is PieceKind.DIE:
            hint = pieces.face_names(table, self.free)
        is_two_sided = self.settings.kind in pieces.TWO_SIDED
        self.give(Role.BACK, pieces.back_headed if is_two_sided else guesser.back)
        is_board = self.settings.kind is PieceKind.BOARD
        self.give(Role.FACE, lambda free: [] if is_board else [self.pictures.face(free)])
        self.give(Role.ICON, lambda free: [self.pictures.icon(free)])
        self.give(Role.ART, lambda free: [guesser.art(free)])
        problems += self.doubts_on_art()
        paints = [column for column in self.free if guesser.holds(column, contents.is_color)]
        self.leave_off_unprintable()
        self.give(Role.NAME, lambda free: [guesser.name(free)] if hint is None else hint)
        self.place_the_rest()
        color = self.color(paints)
        self.found[Role.COLOR] = self.stated.get(Role.COLOR, [color] if color else [])
        self.found[Role.LAYOUT] = self.stated.get(Role.LAYOUT, [])
        reasons = {each: self.reasons[each] for each in table.columns if each in self.reasons}
        roles = Roles({**self.found, Role.SKIP: list(reasons)}, reasons)
        return FoundRoles(roles, self.guessed, self.without, color, problems)

    def is_new(self, column: Column) -> bool:
        """Returns whether its heading or its values have not been judged before."""
        return column not in self.recalled.roles or column in self.recalled.renamed

    def take(self, role: Role, columns: list[Column]) -> None:
        self.found[role] = columns
        self.free = [column for column in self.free if column not in columns]

    def give(self, role: Role, guess: _Guess) -> None:
        if role in self.stated:
            return self.take(role, self.stated[role])
        remembered = self.recalled.roles
        holders = [c for c, own in remembered.items() if own is role and c in self.free]
        # Pictures that are no longer to be whole cards are art.
        closed = set(_OWN_ROLES) - ({Role.FACE} if role is Role.ART else set())
        open_to = [c for c in self.free if remembered.get(c) not in closed]
        if holders and (rival := self.rival(role, holders[0], open_to)):
            self.guessed = {c: own for c, own in self.guessed.items() if c not in holders}
            holders = [rival]
        elif holders and role is Role.BACK:
            holders += [c for c in guess(self.free) if c and c in open_to and self.is_new(c)]
            holders.sort(key=lambda column: column.number)
        elif not holders:
            # Pictures may turn up after their names were typed, so art is looked for each time.
            if role in self.recalled.memory.without and role is not Role.ART:
                open_to = [] if self.is_in_codes(role) else list(filter(self.is_new, open_to))
            holders = [column for column in guess(self.free) if column and column in open_to]
        holders = holders if role is Role.BACK else holders[:1]
        for column in holders:
            if self.guessed.get(column) is not role:
                self.guessed.pop(column, None)
                self.guessed[column] = role
        if not holders:
            self.without.append(role)
        return self.take(role, holders)

    def is_in_codes(self, role: Role) -> bool:
        return role is Role.NAME and self.recalled.memory.name_is_in_codes is not None

    def rival(self, role: Role, holder: Column, columns: list[Column]) -> Column | None:
        """Returns a new column whose heading names the role, if the holder's never did."""
        if role not in (Role.NAME, Role.COPIES) or self.is_in_codes(role):
            return None
        if self.was_headed(holder, role):
            return None
        return next((c for c in columns if self.is_new(c) and headings.says(c.name, role)), None)

    def was_headed(self, column: Column, role: Role) -> bool:
        names = (column.name, *self.recalled.former_headings.get(column, ()))
        return any(headings.says(name, role) for name in names)

    def doubts_on_copies(self) -> list[Problem]:
        taken = next(iter(self.found[Role.COPIES]), None)
        is_renamed = taken in self.recalled.former_headings
        if Role.COPIES in self.stated or (
            taken and is_renamed and self.was_headed(taken, Role.COPIES)
        ):
            return []
        return copies.doubts(self.table, taken, self.free, self.settings)

    def doubts_on_art(self) -> list[Problem]:
        """Pictures may turn out to be whole cards only after their column was taken for art."""
        art = self.found[Role.ART]
        if not art or self.stated.keys() & {Role.ART, Role.FACE} or self.found[Role.FACE]:
            return []
        if self.settings.kind is PieceKind.BOARD or not self.pictures.face([*art, *self.free]):
            return []
        message = f"the pictures under {art[0].name} look like finished cards, and print as art"
        fixes = [
            *self.settings.fixes("They are whole cards", {DeckSetting.FACE_COLUMN: art[0].name}),
            *self.settings.fixes("They are art", {DeckSetting.ART_COLUMN: art[0].name}),
        ]
        return [warning(message, self.table.heading(art[0]).place, fixes=fixes)]

    def leave_off(self, columns: list[Column], reason: str) -> None:
        self.reasons |= dict.fromkeys(columns, reason)
        self.free = [column for column in self.free if column not in self.reasons]

    def leave_off_unprintable(self) -> None:
        for column in list(self.free):
            remembered = self.recalled.roles.get(column)
            reason = self.guesser.why_unprintable(column)
            if self.settings.kind is not PieceKind.CARDS and pieces.is_notes(column):
                reason = REMARKS
            if remembered is Role.SKIP:
                self.leave_off([column], reason or "as it was before")
            elif reason and remembered is not Role.NAME and self.is_new(column):
                self.leave_off([column], reason)
                self.guessed[column] = Role.SKIP
            elif remembered is None and self.guesser.is_stray(column):
                self.leave_off([column], NO_HEADING)

    def place_the_rest(self) -> None:
        shown = self.stated.get(Role.SHOW, [])
        rest = sorted({*self.free, *shown}, key=lambda column: column.number)
        places = (Role.KIND, Role.STAT, Role.MINOR_STAT, Role.TEXT)
        kept = {c: role for c in rest if (role := self.recalled.roles.get(c)) in places}
        # The first kind colours the cards, so they keep the order in which they were found.
        kinds = [c for c in self.recalled.roles if kept.get(c) is Role.KIND and c not in shown]
        kinds = self.guesser.kinds([c for c in self.free if c not in kept], kinds)
        kept = {column: role for column, role in kept.items() if role is not Role.KIND}
        rest = [column for column in rest if column not in kinds]
        roles = dict.fromkeys(kinds, Role.KIND) | self.guesser.places(rest) | kept
        for role in places:
            self.found[role] = [column for column in roles if roles[column] is role]
        for column in (column for column in roles if column in self.free):
            self.guessed.setdefault(column, roles[column])

    def color(self, paints: list[Column]) -> Column | None:
        remembered = self.recalled.columns([self.recalled.memory.color_column])
        fresh = [column for column in paints if column not in self.recalled.known]
        usable = [column for column in remembered if column not in self.reasons or column in paints]
        return next(iter([*fresh, *usable, *paints, *self.found[Role.KIND]]), None)
