"""A designer edits several workbooks at random, and only what was edited changes."""

import shutil
import tempfile
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, precondition, rule

from cardgen import Project
from cardgen.problems import Fix, SettingChange
from tests.support import write, write_book

BOOKS = ["pool", "pool-ii", "reef", "Old Reef", "pool-de"]
TABS = ["Sheet1", "Cards", "Beasts", "Fish & Co", "More"]
ODD_NAMES = ["Total War", "JOKER", "Sum", "Average Joe", "Count", "Name"]
HABITATS = ["Shore", "Deep", "Kelp", "Sand"]
SIZES = {"poker": (63, 88), "tarot": (70, 120), "bridge": (57, 89)}
DESIGN = """<card><text y="4" height="20" field="{name}"/>
<text y="26" height="10" field="{points}"/><text y="38" height="8">design {mark}</text>
<qr right="2" bottom="2" width="23" height="23"/></card>"""
MOST_LOSSES = 2
"""A sheet is known by what it holds, so it must keep most of that from one build to the next."""
picks = st.integers(0, 59)


@dataclass(eq=False)
class Row:
    cells: dict
    codes: list | None = None
    """As they were last printed, unless the row has been edited since."""


@dataclass(eq=False)
class Tab:
    name: str
    headings: dict
    rows: list
    size: str = "poker"
    design: str = ""
    has_side_table: bool = False
    losses: int = 0
    looks: dict = field(default_factory=dict)

    def grid(self):
        rows = [list(self.headings.values())]
        rows += [[row.cells.get(column) for column in self.headings] for row in self.rows]
        if self.has_side_table:
            for row, side in zip(rows, (["Kind", "Sum"], ["Wet", 3], ["TOTAL", 3]), strict=False):
                row += [None, *side]
        return rows


@dataclass(eq=False)
class Book:
    name: str
    tabs: list
    edition: str | None = None
    """Its kit's, unless it has been edited since it was built."""


class Designer(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.root, self.numbers = Path(tempfile.mkdtemp()), count(1)
        self.project = Project(self.root)
        self.books = [Book(name, [self.new_tab("Sheet1")]) for name in BOOKS[:2]]
        self.books[0].tabs.append(self.new_tab("Cards"))
        for book in self.books:
            self.save(book)
            for tab in book.tabs:
                self.set(book, tab, "play_columns", "Points")
        self.verify(self.project.build(), self.books, is_printed=True)

    def teardown(self):
        try:
            self.verify(self.project.check(), self.books)
        finally:
            shutil.rmtree(self.root)

    def new_row(self, name=None):
        number = next(self.numbers)
        cells = {"name": name or f"Beast {chr(65 + number % 26)}{number}", "qty": 1 + number % 2}
        cells |= {"habitat": HABITATS[number % 4], "points": 1 + number * 7 % 9}
        return Row(cells | {"text": f"It does the thing called {number}."})

    def new_tab(self, name):
        headings = {"name": "Creature", "habitat": "Habitat", "points": "Points"}
        headings |= {"text": "Text", "qty": "Qty"}
        return Tab(name, headings, [self.new_row() for _ in range(6)])

    def path(self, book):
        return self.root / "spreadsheets" / f"{book.name}.xlsx"

    def save(self, book):
        write_book(self.path(book), **{tab.name: tab.grid() for tab in book.tabs})
        book.edition = None

    def set(self, book, tab, key, value):
        self.project.apply(Fix("", book.name, (SettingChange(tab.name, key, value),)))
        book.edition = None

    def pick(self, number):
        pairs = [(book, tab) for book in self.books for tab in book.tabs]
        return pairs[number % len(pairs)]

    def row_to_lose(self, tab, number):
        tab.losses += 1
        return tab.rows[number % len(tab.rows)] if tab.losses <= MOST_LOSSES else None

    @rule(which=picks, at=picks, name=st.sampled_from([None, "the same", *ODD_NAMES]))
    def add_a_row(self, which, at, name):
        book, tab = self.pick(which)
        name = tab.rows[at % len(tab.rows)].cells["name"] if name == "the same" else name
        tab.rows.insert(at % (len(tab.rows) + 1), self.new_row(name))
        self.save(book)

    @rule(which=picks, at=picks)
    def remove_a_row(self, which, at):
        book, tab = self.pick(which)
        if len(tab.rows) > 6 and (row := self.row_to_lose(tab, at)):
            tab.rows.remove(row)
            self.save(book)

    @rule(which=picks, at=picks, column=st.sampled_from(["name", "points", "qty", "habitat"]))
    def edit_a_cell(self, which, at, column):
        book, tab = self.pick(which)
        if row := self.row_to_lose(tab, at):
            long = {"habitat": f"The far side of {at}"}
            row.cells[column] = (self.new_row().cells | long)[column]
            row.codes = None
            self.save(book)

    @rule(which=picks, column=st.sampled_from(["name", "points", "habitat"]), down=st.booleans())
    def sort(self, which, column, down):
        book, tab = self.pick(which)
        tab.rows.sort(key=lambda row: row.cells[column], reverse=down)
        self.save(book)

    @rule(which=picks)
    def add_a_column(self, which):
        book, tab = self.pick(which)
        if len(tab.headings) < 8:
            column = next(self.numbers)
            tab.headings = {column: f"Stat {column}", **tab.headings}
            for row in tab.rows:
                row.cells[column] = 10 + next(self.numbers)
            tab.looks = {}
            self.save(book)

    @rule(which=picks)
    def remove_a_column(self, which):
        book, tab = self.pick(which)
        for column in [each for each in tab.headings if isinstance(each, int)][:1]:
            del tab.headings[column]
            tab.looks = {}
            self.save(book)

    @rule(which=picks, at=picks)
    def rename_a_column(self, which, at):
        book, tab = self.pick(which)
        column = list(tab.headings)[at % len(tab.headings)]
        tab.headings[column] = f"Thing, {chr(65 + at % 26)}{next(self.numbers)}"
        tab.looks = tab.looks if tab.design else {}
        self.save(book)

    @rule(which=picks)
    def reverse_the_columns(self, which):
        book, tab = self.pick(which)
        tab.headings = dict(reversed(tab.headings.items()))
        tab.looks = tab.looks if tab.design else {}
        self.save(book)

    @rule(which=picks)
    def add_or_remove_a_side_table(self, which):
        book, tab = self.pick(which)
        tab.has_side_table = not tab.has_side_table
        self.save(book)

    @rule(which=picks, name=st.sampled_from(TABS))
    def rename_a_tab(self, which, name):
        book, tab = self.pick(which)
        for other in (each for each in book.tabs if each.name == name):
            other.name, other.looks = tab.name, other.looks if other.design else {}
        tab.name, tab.looks = name, tab.looks if tab.design else {}
        self.save(book)

    @precondition(lambda self: sum(len(book.tabs) for book in self.books) < 5)
    @rule(which=picks, name=st.sampled_from(TABS))
    def add_a_tab(self, which, name):
        book, _ = self.pick(which)
        # While a name is still remembered, a new sheet that has it is that sheet, rewritten.
        self.project.remember(book.name)
        if all(tab.name != name for tab in book.tabs):
            book.tabs.append(tab := self.new_tab(name))
            self.save(book)
            self.set(book, tab, "play_columns", "Points")

    @rule(which=picks, name=st.sampled_from(BOOKS))
    def rename_a_file(self, which, name):
        book, _ = self.pick(which)
        for each in self.books:
            self.path(each).unlink()
        for other in (each for each in self.books if each.name == name):
            other.name = book.name
        book.name = name
        for each in self.books:
            edition = each.edition
            self.save(each)
            each.edition = edition

    @rule(which=picks, size=st.sampled_from(list(SIZES)))
    def change_a_setting(self, which, size):
        book, tab = self.pick(which)
        self.set(book, tab, "size", size)
        tab.size, tab.looks = size, {}

    @rule(which=picks)
    def give_it_a_design(self, which):
        book, tab = self.pick(which)
        [game] = self.project.check(book.name, deck=tab.name).games
        tab.design, tab.looks, book.edition = f"number {next(self.numbers)}", {}, None
        names = {column: tab.headings[column] for column in ("name", "points")}
        design = self.root / "layouts" / game.decks[0].deck.design
        write(f"{design}-front.xml", DESIGN.format(mark=tab.design, **names))
        write(f"{design}-back.xml", "<card/>")
        self.project.remember(book.name)

    @rule()
    def check(self):
        self.verify(self.project.check(), self.books)

    @rule(which=picks)
    def build_one(self, which):
        book, _ = self.pick(which)
        self.verify(self.project.build(book.name), [book], is_printed=True)

    def verify(self, result, books, is_printed=False):
        assert [each for each in result.problems if each.severity == "error"] == []
        assert [each for each in result.problems if "do nothing" in each.message] == []
        games = {game.path.stem: game for game in result.games}
        for book in books:
            game = games[book.name]
            assert game.edition == (book.edition or game.edition), "another workbook changed"
            decks = {deck.deck.name: deck for deck in game.decks}
            assert list(decks) == [tab.name for tab in book.tabs]
            for tab in book.tabs:
                self.verify_deck(tab, decks[tab.name], game, is_printed)
            if is_printed:
                book.edition = game.edition

    def verify_deck(self, tab, deck, game, is_printed):
        assert {proof.piece.outline[:2] for proof in deck.proofs} == {SIZES[tab.size]}
        front = game.engine.folder.find(f"{deck.deck.design}-front.xml")
        assert tab.design in front.read_text() if tab.design else front is None
        pieces = [(proof.card.identity, proof.card.copy) for proof in deck.proofs]
        assert len(set(pieces)) == len(pieces)
        for number, row in enumerate(tab.rows, 2):
            proofs = [proof for proof in deck.proofs if proof.card.row.number == number]
            assert [proof.card.name for proof in proofs] == [row.cells["name"]] * row.cells["qty"]
            codes, looks = [p.card.code for p in proofs], [p.printed.look for p in proofs]
            assert all(codes) and codes == (row.codes or codes), "an untouched card has a new code"
            if row.codes and row in tab.looks:
                assert looks == tab.looks[row], "an untouched card must be reprinted"
            if is_printed:
                row.codes, tab.looks[row] = codes, looks
        if is_printed:
            tab.losses = 0


TestDesigner = Designer.TestCase
TestDesigner.settings = settings(max_examples=14, stateful_step_count=25, phases=[Phase.generate])
