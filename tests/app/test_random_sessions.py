"""A designer's whole day at random: edits, outside saves, renames, Undo and restarts."""

import asyncio
import re
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, chdir
from itertools import count
from pathlib import Path

import httpx
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from cardgen import Project
from cardgen.app.routes import ProjectApp
from cardgen.app.state import Preview
from tests.app.asking import png
from tests.project.designer import BEASTS, BOOK, edit, rename_tab
from tests.support import write, write_book

LAYOUT = """<card version="1">
  <text field="Creature" x="4" y="4" width="50" height="10"/>
  <text x="4" y="20" width="50" height="10">Worth {{ card.Points }}</text>
</card>
"""
DECKS = st.integers(0, 2)


class Designer(RuleBasedStateMachine):
    """The first two decks start with one design, and the third with the automatic card."""

    def __init__(self):
        super().__init__()
        self.closing, self.numbers = ExitStack(), count(1)
        self.closing.enter_context(chdir(self.closing.enter_context(tempfile.TemporaryDirectory())))
        # Playwright may keep an event loop running in this thread.
        self.pool = self.closing.enter_context(ThreadPoolExecutor(1))
        self.decks, self.saves = ["Ants", "Bees", "Cats"], []
        own = {d: [BEASTS[0], *([f"{d} {r[0]}", *r[1:]] for r in BEASTS[1:3])] for d in self.decks}
        write_book(BOOK, **own)
        write("layouts/pool/ants-front.xml", LAYOUT)
        write("cardgen.toml", '[workbooks.pool.decks.Bees]\nfront = "pool/ants-front.xml"\n')
        Project().remember("pool")
        self.restart()

    def teardown(self):
        self.closing.close()

    def request(self, method, path, **more):
        async def send():
            transport = httpx.ASGITransport(self.app)
            async with httpx.AsyncClient(
                transport=transport, base_url="http://127.0.0.1"
            ) as client:
                headers = {"x-token": self.app.requests.token}
                return await client.request(method, path, headers=headers, **more)

        reply = self.pool.submit(asyncio.run, send()).result()
        assert reply.status_code in (200, 409, 422), reply.text
        return reply

    def ask(self, action, deck, **more):
        asked = {"workbook": "pool", "deck": self.decks[deck], **more}
        return self.request("POST", f"/editor/{action}", json=asked).json()

    def looks(self):
        sides = ("front", "back")
        return [[self.ask("view", n, side=side)["picture"] for side in sides] for n in range(3)]

    def for_one_deck(self, deck, change):
        """No other deck changes, and Undo and Redo lead back and forth."""
        before, steps = self.looks(), len(self.preview.files.done)
        if question := change().get("refusal", {}).get("question"):
            assert self.looks() == before
            self.ask("own_copy", deck, files=question["files"])
            assert self.looks() == before
            assert "question" not in change().get("refusal", {})
        after, steps = self.looks(), len(self.preview.files.done) - steps
        assert [n for n in range(3) if after[n] != before[n]] in ([], [deck])
        for action, looks in (("undo", before), ("redo", after)):
            assert all("refusal" not in self.ask(action, deck) for _ in range(steps))
            assert self.looks() == looks

    def edited(self, deck, seen, **change):
        bases = {name: file["base"] for name, file in seen["files"].items()}
        return self.ask(
            "edit", deck, bases=bases, edits=[{"file": seen["layout"], "number": 0, **change}]
        )

    @rule()
    def restart(self):
        self.preview = Preview(Project(Path.cwd()), [])
        self.app = ProjectApp(self.preview)

    @rule(deck=DECKS, color=st.sampled_from(["cream", "red 10%", "blue 10%"]))
    def recolor(self, deck, color):
        values = {"fill": color}
        self.for_one_deck(
            deck, lambda: self.edited(deck, self.ask("view", deck), do="set", values=values)
        )

    @rule(deck=DECKS, size=st.sampled_from(["poker", "tarot", "poker sideways"]))
    def resize(self, deck, size):
        self.for_one_deck(deck, lambda: self.ask("size", deck, size=size, is_scaled=True))

    @rule(deck=DECKS, design=st.sampled_from(["plain", "words", "blank"]))
    def redesign(self, deck, design):
        self.for_one_deck(deck, lambda: self.ask("design", deck, design=design))

    @rule(deck=DECKS)
    def share_a_design(self, deck):
        self.ask("share", deck)

    @rule(deck=DECKS, font=st.sampled_from(["Cinzel", "Fredoka"]))
    def change_the_theme(self, deck, font):
        if self.ask("view", deck)["theme"]:
            self.for_one_deck(deck, lambda: self.ask("theme", deck, fonts={"title": font}))

    @rule(deck=DECKS, color=st.sampled_from(["red", "blue"]))
    def drop_a_picture(self, deck, color):
        before, asked = self.looks(), {"name": "back.png", "deck": self.decks[deck]}
        added = self.request("POST", "/editor/upload", params=asked, content=png(color)).json()
        assert self.looks() == before
        picture = {"do": "add", "kind": "frame", "picture": added["picture"], "before": 1}
        self.for_one_deck(deck, lambda: self.edited(deck, self.ask("view", deck), **picture))

    @rule(deck=DECKS, is_noticed=st.booleans())
    def save_in_a_text_editor(self, deck, is_noticed):
        seen = self.ask("view", deck)
        if (path := Path("layouts", seen["layout"])).exists():
            self.saves.append(f"<!-- save {next(self.numbers)} -->")
            write(path, path.read_text("utf-8") + self.saves[-1])
            if is_noticed:
                self.preview.saved({path.resolve()})
            assert "refusal" in self.edited(deck, seen, do="set", values={"fill": "green 10%"})
            self.preview.saved({path.resolve()})

    @rule(deck=DECKS)
    def rename_a_tab(self, deck):
        names = [self.ask("view", n)["layout"] for n in range(3)]
        rename_tab(self.decks[deck], new := f"Deck {next(self.numbers)}")
        self.decks[deck] = new
        self.preview.saved(set())
        assert [self.ask("view", n)["layout"] for n in range(3)] == names

    @rule(deck=DECKS)
    def rename_a_column(self, deck):
        edit(lambda book: book[self.decks[deck]].cell(1, 3, f"Worth {next(self.numbers)}"))
        self.preview.saved(set())

    @rule(deck=DECKS)
    def switch_a_sheet_off_and_on(self, deck):
        before = self.looks()
        for is_printed in (False, True):
            asked = {"workbook": "pool", "deck": self.decks[deck], "print": is_printed}
            assert self.request("POST", "/settings", json=asked).is_success
            assert ("Print it as cards" in self.request("GET", "/").text) != is_printed
        assert self.looks() == before

    @rule(deck=DECKS, action=st.sampled_from(["undo", "undo", "redo"]))
    def undo_or_redo(self, deck, action):
        self.ask(action, deck)
        for name in re.findall(r"The sheet <b>(.*?)</b>", self.request("GET", "/").text):
            self.request(
                "POST", "/settings", json={"workbook": "pool", "deck": name, "print": True}
            )

    @invariant()
    def no_save_is_lost_and_no_card_is_blank(self):
        kept = "".join(path.read_text("utf-8") for path in Path("layouts").rglob("*.xml"))
        assert [save for save in self.saves if save not in kept] == []
        for deck in range(3):
            view = self.ask("view", deck)
            assert view["deck"] == self.decks[deck] and view["root"] and view["designs"]


TestDesigner = Designer.TestCase
TestDesigner.settings = settings(max_examples=10, stateful_step_count=12)
