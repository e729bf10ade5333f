"""A designer edits, prints, exports and publishes at random, and every patch must fit its table.

A table holds what can be read off the PDFs' sheets. A patch is followed as a person would: the
cards that its first page names are taken out, and those on its sheets are put in.
"""

import re
import shutil
import tempfile
from collections import Counter
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, precondition, rule

from cardgen import Project
from tests.support import page_texts, write, write_book

NAMES = ["Ant", "Bee", "Cat", "Dog", "Eel", "Fox", "Gnu", "Hen"]
TEXTS = ["digs a hole", "flies and stings", "naps all day", "flies away"]
FRONT = """<card><text y="4" height="40" size="7">[{{{{ deck }}}}|<field name="Name"/>|<field
name="Cost"/>|<field name="Text"/>|{style}|{{{{ "pale" if low_ink else "full" }}}}]</text></card>"""
CARD = re.compile(r"\[(\w+)\|(\w+)\|(\d+)\|([a-z ]+)\|(\d+)\|(\w+)\]")
PULLED = re.compile(r"(\w+)(?: \((.*)\))?(?:, (\d+) of its \d+ copies| x(\d+))?")
picks = st.integers(0, 59)


@dataclass
class Table:
    cards: Counter
    edition: str
    """As its cover says, or its last patch."""
    low_ink: bool
    players: int | None


def cards_in(path):
    return Counter(card for page in page_texts(path) for card in CARD.findall(page))


def followed(patch, cards):
    first = page_texts(patch)[0]
    listed = re.search("Take out (• .*) What has changed", first)
    cards = cards.copy()
    for deck, words in re.findall(r"• (\w+): ([^•]*[^• ])", listed[1] if listed else ""):
        own = [card for card in cards if card[0] == deck]
        if words.startswith("all "):
            assert sum(cards.pop(card) for card in own) == int(words[4:])
            continue
        for each in words.split("; "):
            name, telling, some, every = PULLED.fullmatch(each).groups()
            wanted = dict(part.split(" ", 1) for part in telling.split(", ")) if telling else {}
            [card] = (
                card
                for card in own
                if card[1] == name and wanted.items() <= {"Cost": card[2], "Text": card[3]}.items()
            )
            assert some or cards[card] == int(every or 1)
            cards[card] -= int(some or every or 1)
    return +cards + cards_in(patch)


class Designer(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.root = Path(tempfile.mkdtemp())
        self.project, self.style, self.names = Project(self.root), 0, (f"v{n}" for n in count(1))
        self.decks = {
            "Pests": [[name, n, TEXTS[n], 2, f"{2 + n // 2}+"] for n, name in enumerate(NAMES[:4])],
            "Pets": [["Dog", 3, TEXTS[2], 1, "2+"], ["Hen", 1, TEXTS[0], 1, "2+"]],
        }
        self.tables = []
        self.save()
        self.print_a_kit(False, None, "v0")

    def teardown(self):
        try:
            for number in range(len(self.tables)):
                self.patch_a_table(number, False)
        finally:
            shutil.rmtree(self.root)

    def save(self):
        write(self.root / "layouts/front.xml", FRONT.format(style=self.style))
        heading = ["Name", "Cost", "Text", "Qty", "Players"]
        write_book(
            self.root / "spreadsheets/g.xlsx",
            Decks=[["Deck", "Front"], *([name, "front.xml"] for name in self.decks)],
            **{name: [heading, *rows] for name, rows in self.decks.items()},
        )

    def game(self, table):
        """What the table should have, from the rows alone."""
        cards, ink = Counter(), "pale" if table.low_ink else "full"
        for deck, rows in self.decks.items():
            for name, cost, text, copies, players in rows:
                if int(players[0]) <= (table.players or 9):
                    cards[deck, name, str(cost), text, str(self.style), ink] += copies
        return cards

    def build(self, **options):
        result = self.project.build(**options)
        assert [each for each in result.problems if each.severity == "error"] == []
        return next((file for file in result.files if file.deck == "kit"), None)

    @rule(deck=picks, row=picks, column=st.integers(0, 4), value=picks)
    def edit_a_cell(self, deck, row, column, value):
        rows = list(self.decks.values())[deck % len(self.decks)]
        values = (NAMES, range(6), TEXTS, range(1, 4), ("2+", "3+") if row % len(rows) else ["2+"])
        rows[row % len(rows)][column] = values[column][value % len(values[column])]
        self.save()

    @rule(name=st.sampled_from(NAMES), cost=st.integers(0, 5), text=st.sampled_from(TEXTS))
    def add_a_card(self, name, cost, text):
        self.decks["Pests"].append([name, cost, text, 1, "2+"])
        self.save()

    @precondition(lambda self: len(self.decks["Pests"]) > 2)
    @rule(row=picks)
    def delete_a_card_and_sort(self, row):
        first, *others = self.decks["Pests"]
        del others[row % len(others)]
        self.decks["Pests"] = [first, *reversed(others)]
        self.save()

    @rule()
    def drop_a_deck_or_bring_it_back(self):
        if not self.decks.pop("Pets", None):
            self.decks["Pets"] = [["Dog", 3, TEXTS[2], 1, "2+"], ["Fox", 2, TEXTS[1], 2, "2+"]]
        self.save()

    @rule()
    def change_the_layout(self):
        self.style = 1 - self.style
        self.save()

    @rule(format=st.sampled_from(["pdf", "pages"]), low_ink=st.booleans())
    def try_a_build(self, format, low_ink):
        self.build(format=format, low_ink=low_ink)

    @rule(low_ink=st.booleans(), players=st.sampled_from([None, 2]), name=st.booleans())
    def print_a_kit(self, low_ink, players, name):
        name = name if isinstance(name, str) else next(self.names) if name else None
        kit = self.build(low_ink=low_ink, players=players, as_=name)
        self.tables.append(table := Table(cards_in(kit.path), kit.edition, low_ink, players))
        assert table.cards == self.game(table)

    @rule(number=picks, is_named=st.booleans())
    def patch_a_table(self, number, is_named):
        table = self.tables[number % len(self.tables)]
        name = next(self.names) if is_named else None
        if patch := self.build(changed_since=table.edition, as_=name):
            table.cards, table.edition = followed(patch.path, table.cards), patch.edition
        assert table.cards == self.game(table)

    @rule(number=picks, low_ink=st.booleans())
    def publish_and_catch_up(self, number, low_ink):
        """A new table prints the site's kit, and one whose edition has a patch there takes it."""
        result = self.project.publish()
        [site] = result.sites
        table = self.tables[number % len(self.tables)]
        patches = sorted(site.glob(f"patches/{table.edition}-to-*-a4*.pdf"))
        for patch in patches[:1]:
            table.cards, table.edition = followed(patch, table.cards), patch.stem.split("-")[2]
        changes = (site / "changes.html").read_text("utf-8")
        is_recent = table.edition in changes and "too old" not in changes
        assert table.cards == self.game(table) or not (patches or is_recent)
        ink = "-low-ink" * low_ink
        [kit] = [*site.glob(f"kits/2-players-a4{ink}.pdf")] or [site / f"kit-a4{ink}.pdf"]
        edition = re.search(r"Edition (?:v\d+ \()?([A-Z2-7]{6})", page_texts(kit)[0])[1]
        self.tables.append(fresh := Table(cards_in(kit), edition, low_ink, 2))
        assert fresh.cards == self.game(fresh)


TestDesigner = Designer.TestCase
TestDesigner.settings = settings(max_examples=8, stateful_step_count=16, phases=[Phase.generate])
