"""Random edits, asked for as the page asks for them, on every kind of layout."""

import re
from contextlib import chdir

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgen import Project
from cardgen.app.editor.edits import edited
from cardgen.app.editor.messages import ElementEdit, Where
from cardgen.app.editor.session import Session
from cardgen.app.editor.view import view
from cardgen.app.state import Preview
from cardgen.designs import DESIGNS
from cardgen.designs.layouts import design_files
from cardgen.layout.editing.document import Document
from cardgen.problems import ProblemError
from tests.support import ROOT, read_workbook, write_book

COLUMNS = ["Name", "Cost", "Faction", 'Rules "text" & {{more}}']
ROWS = [COLUMNS, ["Fox", 3, "Fire", "Deal two damage to a creature."], ["Crab", 1, "Water", None]]
TYPED = """{#- A <box> in a comment. -#}
{% macro dot(x) %}<circle x="{{ x }}" y="76" width="5" height="5" fill="gold"/>{% endmacro %}
<card   version='1'>
\t<!-- <text>not this</text> -->
\t<text
\t\tfield = 'Name' x="5" y="5"
\t\twidth="80%" height="10" {% if card.Cost > 2 %}color="red"{% endif %} />
  {%- if card.Faction == "Fire" -%} <icon name="fire" right="4" y="20" width="8" height="8"/>
  {%- else %}<icon name="water" right="4" y="20" width="8" height="8"/>{% endif %}
  <row x="5" y="30" width="50" height="8" gap="1">
    {% for n in range(card.Cost) %}<circle width="6" fill="blue"/>{% endfor %}<box fill="red"/>
  </row>
  <column x="5" y="42" width="50" height="26"><text>é &amp; <b>{{ card.Cost }}</b></text>
  <text>Plain</text></column><polygon points="5,70 15,70 10,75" fill="green"></polygon>
  {{ dot(5) }}{{ dot(12) }}
</card>"""
words = st.lists(
    st.sampled_from(
        [*"<>&\"'{}%#*[]|\\\n é", "{{", "{%", "-->", "]]>", "word", "[Cost]", f"[{COLUMNS[3]}]"]
    ),
    max_size=6,
).map("".join)
column, length = st.sampled_from(COLUMNS), st.integers(4, 60).map(lambda n: n / 2)
frame = st.tuples(length, length, length, length)
color = st.sampled_from(["red", "#123456", None, {"kind": "card-color", "tint": 20}]) | st.builds(
    lambda name, value: {
        "kind": "by",
        "column": name,
        "values": {value: "red"},
        "otherwise": "ink",
    },
    column,
    words,
)
test = st.sampled_from(["filled", "blank", "is", "is not", "contains", "more than"])
kind = st.sampled_from(["title", "body", "label", "panel", "circle", "icon"])


def an_edit(do, **parts):
    return st.fixed_dictionaries({"do": st.just(do), "file": st.just("a.xml"), **parts})


edits = st.one_of(
    an_edit("set", values=st.dictionaries(st.sampled_from(["fill", "color"]), color, max_size=2)),
    an_edit("set", values=st.fixed_dictionaries({"turn": st.sampled_from(["90", "x", None])})),
    an_edit("words", words=words),
    an_edit(
        "condition",
        rule=st.none() | st.fixed_dictionaries({"column": column, "test": test, "value": words}),
    ),
    an_edit("move", old=frame, new=frame, room=st.just((0, 0, 63, 88))),
    an_edit("add", kind=kind, words=words, point=st.just((30, 40)), room=st.just((0, 0, 63, 88))),
    an_edit("reorder", beside=st.integers(0, 12), is_after=st.booleans()),
    an_edit("delete"),
    an_edit("duplicate"),
)


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    root = tmp_path_factory.mktemp("edits")
    deck = read_workbook(write_book(root / "spreadsheets/a.xlsx", Deck=ROWS)).decks["Deck"]
    (root / "layouts/a").mkdir(parents=True)
    own = [TYPED, "\ufeff" + TYPED.replace("\n", "\r\n") + "\r\n"]
    designs = [design_files(deck, design) for design in DESIGNS]
    for files in (each for each in designs if each.theme):
        (root / "layouts" / files.theme_name).write_text(files.theme, "utf-8")
    return root, own * 7 + [files.front for files in designs]


def assert_the_rest_is_untouched(before, edit, after):
    document, rest = Document(before), after
    spans = [document.extent(edit[name]) for name in ("number", "beside") if name in edit]
    if edit["do"] in ("set", "move"):
        spans = [document.tags[edit["number"]].opening]
    edges = [0, *(at for span in sorted(spans) for at in span), len(before)]
    for start, end in zip(edges[::2], edges[1::2], strict=True):
        kept = before[start:end].lstrip("\ufeff").strip()
        assert kept in rest
        rest = rest[rest.index(kept) + len(kept) :]
    assert ("\r" in after, after[0] == "\ufeff") == ("\r" in before, before[0] == "\ufeff")
    assert "\r" not in after or not re.search("(?<!\r)\n", after)


def random_edits(data, text):
    for _ in range(data.draw(st.integers(1, 6))):
        document = Document(text)
        edit = data.draw(edits) | {"number": data.draw(st.integers(0, len(document.tags) - 1))}
        try:
            new = edited(document, edit["number"], msgspec.convert(edit, ElementEdit), COLUMNS)
        except ProblemError:
            continue
        new = new if isinstance(new, str) else new[0]
        assert_the_rest_is_untouched(text, edit, new)
        text = new
    return text


@settings(max_examples=120)
@given(data=st.data())
def test_an_edited_layout_still_draws_and_the_rest_of_its_text_is_untouched(project, data):
    root, layouts = project
    text = random_edits(data, data.draw(st.sampled_from(layouts)))
    (root / "layouts/a/deck-front.xml").write_bytes(text.encode())
    with chdir(root):
        session = Session(Preview(Project(root), []))
        for card in (0, 1):
            shown = view(session, Where(card=card))
            assert shown["root"], shown["problems"]


@settings(max_examples=100)
@given(data=st.data())
def test_so_is_the_rest_of_every_bundled_layout(data):
    path = data.draw(st.sampled_from(sorted((ROOT / "layouts").rglob("*.xml"))))
    if Document(text := path.read_text("utf-8")).tags:
        assert Document(random_edits(data, text)).text
