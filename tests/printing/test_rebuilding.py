"""A warm build, a parallel one and a cold one give the same bytes and the same messages."""

import gc
import os
import random
import subprocess
import sys
from pathlib import Path

import pytest
from icu4py.breakers import LineBreaker

from cardgen import Project
from cardgen.decks.model import GameData
from cardgen.layout.engine import LayoutEngine
from cardgen.layout.text.words import _unbreakable_parts
from cardgen.printing.all_cores import CARDS_FOR_A_CORE
from tests.app.asking import png
from tests.support import COMMAND, write, write_book

BOOK, FRONT = Path("spreadsheets/pool.xlsx"), Path("layouts/pool/beasts-front.xml")
HEADINGS = ["Name", "Type", "Cost", "Text", "Art", "Qty"]
TEXTS = [
    "Walks sideways.",
    "Draw {{ Hand Size }}.",
    "Eats [[Beast 1]].",
    "Is **Swift** ★",
    "Żółć",
    None,
]
TEXTS += ["Gain {heart}.", "Far too long. " * 60, "نملة"]
LAYOUTS = [
    """<card markup="yes" fill="{{ card_color }} 9%"><column padding="4">
    <text field="Name"/><text>{{ heading_of("Cost") }} {{ card.Cost }}</text>
    <image field="Art" height="20" placeholder="yes"/>
    <text field="Text" height="20"/></column></card>""",
    """<card><text y="4" height="9">{{ number }} of {{ count }} in {{ title }}</text>
    <box y="20" height="20" opacity="50%" fill="{{ deck_color }}"><text field="Type"/></box>
    <text y="50" height="9">{{ card.Cost | int }}</text></card>""",
    """<card><text field="Name" y="4" height="9"/>{% if has_picture(card.Art) %}
    <image src="{{ card.Art }}" y="20" height="30" tint="red"/>{% endif %}</card>""",
]


class Game:
    def __init__(self, seed, count):
        self.chance, self.headings, self.names = random.Random(seed), [*HEADINGS], 0
        self.rows = [self.new_row() for _ in range(count)]
        self.settings = {"Title": "Pool", "Hand Size": 5}
        self.reminder, self.options = "It moves first.", {}
        self.paint("red.png")
        self.save()

    def value(self, column):
        choices = [["Fish", "Bird"], [1, 2, 2.5, "X"], TEXTS[:7], ["red.png", "late.png", None]]
        return self.chance.choice([*choices, [1, 1, 2]][column - 1])

    def new_row(self):
        self.names += 1
        row = [f"Beast {self.names}", *map(self.value, range(1, 6))]
        return [*row[:3], self.chance.choice(TEXTS[:6]), *row[4:]]

    def paint(self, name):
        color = self.chance.choice(["red", "blue", "green"])
        write(f"layouts/art/{name}", "").write_bytes(png(color, (600, 400)))

    def save(self):
        write_book(
            BOOK,
            Game=[["Setting", "Value"], *self.settings.items()],
            Decks=[["Deck", "Markup"], ["Beasts", "yes"]],
            Keywords=[["Word", "Style", "Reminder"], ["Swift", "bold", self.reminder]],
            Beasts=[self.headings, *self.rows],
        )

    def change(self):
        chance, rows = self.chance, self.rows
        match chance.choice(["cell"] * 4 + list(range(11))):
            case "cell":
                column = chance.randrange(1, 6)
                chance.choice(rows)[column] = self.value(column)
            case 0:
                rows.insert(chance.randrange(len(rows)), self.new_row())
            case 1:
                rows.remove(chance.choice(rows))
            case 2:
                chance.shuffle(rows)
            case 3:
                chance.choice(rows)[0] += "s"
            case 4:
                self.headings[2] = chance.choice(["Cost", "Mana"])
            case 5:
                self.settings = {"Title": chance.choice(["Pool", "Reef"]), "Hand Size": len(rows)}
            case 6:
                self.reminder += " Yes."
            case 7:
                self.paint(chance.choice(["red.png", "late.png"]))
            case 8:
                write(FRONT, chance.choice(LAYOUTS))
            case 10:
                write("layouts/colors.toml", f'ink = "#00{chance.randrange(10, 60)}00"')
            case 9:
                self.options = {"low_ink": chance.random() < 0.5}
        self.save()


def outcome(result):
    files = {file.path.name: file.path.read_bytes() for file in result.files}
    return files, [problem.as_json() for problem in result.problems], result.notes


@pytest.mark.parametrize("seed", range(4))
def test_a_warm_build_is_a_cold_one_whatever_was_changed(seed):
    game, warm, printed = Game(seed, 8), Project(), 0
    if seed:
        write(FRONT, LAYOUTS[seed - 1])
    for _ in range(16):
        # A build notes each rename once, so both start from what the last has remembered.
        Project().remember("pool")
        cold = outcome(Project().build(deck="Beasts", **game.options))
        assert outcome(warm.build(deck="Beasts", **game.options)) == cold
        printed += bool(cold[0])
        game.change()
    assert printed > 3


def test_only_the_changed_card_is_laid_out_again(monkeypatch):
    rows = [["Name", "Cost"], *([f"Beast {n}", n] for n in range(9))]
    write_book(BOOK, Beasts=rows)
    project, names, lay_out = Project(), [], LayoutEngine.lay_out
    project.build(deck="Beasts")
    monkeypatch.setattr(
        LayoutEngine,
        "lay_out",
        lambda e, boxes: names.append(boxes.own["name"]) or lay_out(e, boxes),
    )
    rows[5][1] = 7
    write_book(BOOK, Beasts=[rows[0], ["New", 1], *rows[1:]])
    assert project.build(deck="Beasts").files[0].cards == 10
    assert names == ["New", "Beast 4"]


@pytest.mark.skipif(
    sys.platform != "linux" or len(os.sched_getaffinity(0)) < 2, reason="It needs two cores."
)
@pytest.mark.parametrize(("seed", "sides"), [(0, "long-edge"), (1, "no-backs"), (3, "fold")])
def test_a_parallel_build_is_one_on_a_single_core(seed, sides):
    game = Game(seed, 2 * CARDS_FOR_A_CORE + 30)
    # Only a late card needs this font, so the core that meets it can't send its batch back.
    game.rows[-40][3] = TEXTS[-1]
    game.save()
    if seed:
        write(FRONT, LAYOUTS[seed - 1])
    Project().remember("pool")

    def built(cores):
        command = [*COMMAND, "build", "--deck", "Beasts", "--sides", sides, "--json"]
        done = subprocess.run(
            command, capture_output=True, preexec_fn=lambda: os.sched_setaffinity(0, cores)
        )
        assert (done.returncode, done.stderr) == (0, b""), done.stdout[:900]
        return done.stdout, Path("output/pool/Beasts.pdf").read_bytes()

    cores = sorted(os.sched_getaffinity(0))
    assert built(cores) == built(cores[:1])


def test_plain_text_may_break_just_where_icu_says():
    chance = random.Random(1)
    letters = "aZ09 " * 6 + "".join(map(chr, range(33, 127)))
    for _ in range(4000):
        text = "".join(chance.choices(letters, k=chance.randrange(1, 14)))
        parts = LineBreaker(text, "und@lb=strict")
        assert _unbreakable_parts(text) == list(parts)


def test_a_warm_build_follows_a_colour_and_a_card_that_has_moved():
    write_book(BOOK, Beasts=(rows := [["Name", "Cost"], ["Crab", 1], ["Eel", 2]]))
    write(FRONT, '<card><text field="Name" color="brand" y="0.5"/></card>')
    warm, options = Project(), {"format": "pages", "preset": "game-crafter"}
    assert 'no colour "brand"' in warm.build().problems[0].message
    write("layouts/colors.toml", 'brand = "#aa0000"')
    assert warm.build(**options).problems[0].place.cells == ("A2", "A3")
    write_book(BOOK, Beasts=[rows[0], [], [], *rows[1:]])
    assert warm.build(**options).problems[0].place.cells == ("A4", "A5")


def test_many_saves_keep_no_more_games_than_a_few(request):
    def games_after(saves):
        for _ in range(saves):
            game.rows[0][2] = game.chance.randrange(1000)
            game.save()
            project.check(deck="Beasts")
        gc.collect()
        return sum(type(each) is GameData for each in gc.get_objects())

    # What earlier tests have left takes seconds to look through.
    gc.freeze()
    request.addfinalizer(gc.unfreeze)
    game, project = Game(0, 4), Project()
    assert games_after(2) >= games_after(6)


def test_a_large_deck_builds_in_a_worker_of_a_scripts_own_pool():
    write_book(BOOK, Beasts=[["Name"], *([f"Beast {n}"] for n in range(2 * CARDS_FOR_A_CORE))])
    script = """import multiprocessing, cardgen
def count(_): return len(cardgen.Project().check().games[0].decks[0].proofs)
if __name__ == "__main__": print(multiprocessing.Pool(1).map(count, [0]))"""
    done = subprocess.run([sys.executable, write("script.py", script)], capture_output=True)
    assert done.stdout.strip() == b"[%d]" % (2 * CARDS_FOR_A_CORE)
