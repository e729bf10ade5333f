"""The real server, over HTTP: who gets in, and what survives."""

import io
import json
import re
import secrets
import signal
import socket
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import httpx
import ifaddr
import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from cardgen.problems import ProblemError
from cardgen.web.server import listen, network_addresses
from tests.support import CLUES, OZ, REHASH, RIVAL, SPIES, WANDA, Book, cardgen, codes_in, serving


class Table:
    """One game, played by its forms."""

    def __init__(self, server, rules, **fields):
        self.client = httpx.Client(base_url=server.root, follow_redirects=True, timeout=60)
        self.client.get(server.address)
        self.started = self.client.post(
            f"/new/{rules}", data={"nonce": secrets.token_hex(6), **fields}
        )
        self.path = self.started.url.path

    @property
    def version(self):
        return int(self.client.get(f"{self.path}/version").text)

    @property
    def page(self):
        return re.sub(
            r'name="nonce" value="\w+"|data-seconds[^<]+|  <div class="likely.*\n',
            "",
            self.client.get(self.path).text,
        )

    def tap(self, do, status=200, **fields):
        response = self.client.post(self.path, data={"version": self.version, "do": do, **fields})
        assert response.status_code == status, re.findall('id="refusal".*', response.text)
        return response.text

    def export(self):
        return openpyxl.load_workbook(
            io.BytesIO(self.client.get(f"{self.path}/export.xlsx").content)
        )


def quiz(server, team=("Red", "Blue")):
    table = Table(server, "reel-clues", team=list(team), members=["", ""])
    table.tap("roll", value=6)
    table.tap("roll", value=1)
    return table


@pytest.fixture
def server():
    with serving("referee") as running:
        yield running


def test_kill_9_loses_nothing_not_even_the_timer_or_the_phones_place():
    lan = ("referee", "--lan", "--host", "127.0.0.1")
    with serving(*lan) as first:
        table = quiz(first)
        table.tap("roll", value=2)
        running = table.tap("start")
        before = table.page
        first.process.send_signal(signal.SIGKILL)
    with serving(*lan, port=first.port):
        assert table.page == before
        left = [
            float(re.search(r'data-seconds="([\d.]+)', page)[1])
            for page in (running, table.client.get(table.path).text)
        ]
        assert 0 < left[1] < left[0] <= 60
        assert "won 3 chips" in table.tap("answer")
    with serving(*lan, "--new-code", port=first.port):
        assert table.client.get(table.path).status_code == 403


def test_two_phones_acting_at_once_apply_once(server):
    table = quiz(server)
    move = {"version": table.version, "do": "roll", "value": 1}
    with ThreadPoolExecutor(8) as phones:
        answers = list(
            phones.map(
                lambda _: httpx.post(server.root + table.path, data=move).status_code, range(8)
            )
        )
    assert (sorted(answers), table.version) == ([303] + [409] * 7, move["version"] + 1)


def test_every_move_can_be_undone_and_an_illegal_one_changes_nothing(server):
    table = quiz(server)

    def shown():
        page = re.sub(r'<form[^>]*>\s*.*value="redo".*\s*</form>\n', "", table.page)
        return re.sub(r'version"? ?(value)?="\d+"', "", page)

    before = []
    for do, fields in (
        ("roll", {"value": 2}),
        ("second-chance", {}),
        ("start", {}),
        ("miss", {}),
        ("answer", {}),
    ):
        before.append(shown())
        version = table.version
        assert 'id="refusal"' in table.tap("trade", 422, team=0, kind="Actor")
        assert (table.version, shown()) == (version, before[-1])
        table.tap(do, **fields)
    for page in reversed(before):
        table.tap("undo")
        assert shown() == page


def test_a_game_keeps_its_settings_and_cards_whatever_happens_to_the_workbook():
    book, codes = Book(), codes_in(REHASH)
    book.set("Game", "Score As Finished", "Value", "yes")
    with serving("referee") as server:
        table = Table(server, "hollywood-rehash", player=["North", "South"], way="whole")
        table.tap("begin", first=0)
        for place in range(2, 6):
            assert "Talent total" not in table.page
            for player, film in enumerate((WANDA, OZ)):
                table.tap("pick", code=codes[film[place]], target=3 * player)
                if place < 4:
                    table.tap(("leak", "announce")[place - 2], code=codes[film[3 - place]])
        before = table.page
        assert "Talent total: 45" in before
        book.set("Talent", "Nicole Kidman", "Musical", 1)
        book.set("Game", "Score As Finished", "Value", "no")
        assert table.page == before
        book.path.unlink()
        assert table.page == before


def test_no_talent_value_is_sent_before_it_is_due():
    """Every answer in a draft is the same whatever the values are, but for the codes' hashes."""

    def draft(book):
        codes = codes_in(book.path)
        with serving("referee") as server:
            table = Table(server, "hollywood-rehash", player=["North", "South"], way="whole")
            sent = [table.tap("begin", first=0)]
            for place in range(2, 6):
                for player, film in enumerate((WANDA, SPIES)):
                    query = {"rules": "hollywood-rehash", "decks": "talent", "q": film[place]}
                    sent.append(table.client.get("/cards", params=query).text)
                    sent.append(
                        table.client.get(table.path, params={"code": codes[film[place]]}).text
                    )
                    sent.append(table.tap("pick", code=codes[film[place]], target=3 * player))
                    if place < 4:
                        sent.append(
                            table.tap(("leak", "announce")[place - 2], code=codes[film[3 - place]])
                        )
            sent += [str(list(table.export()[sheet].values)) for sheet in ("Picks", "Scores")]
        return re.sub(r"CG1\w{13}|(?<=\d\d-)\w{3}|\b[0-9a-f]{12}\b", "", "".join(sent))

    book = Book()
    shipped = draft(book)
    for row in book["Talent"].iter_rows(min_row=2, min_col=5):
        for cell in row:
            cell.value = 1
    assert draft(book.save()) == shipped


def test_a_studio_that_changes_after_it_was_confirmed_must_be_confirmed_again(server):
    table, codes = Table(server, "hollywood-rehash", player=["North", "South"]), codes_in(REHASH)
    studio = f"{table.path}/studios/0"

    def change(do, **fields):
        version = table.client.get(f"{studio}/version").text
        assert table.client.post(studio, data={"do": do, "version": version, **fields}).is_success

    for number, name in enumerate(WANDA + OZ + SPIES):
        change("add", code=codes[name])
        change("move", card=number, to=number // 6)
    change("confirm")
    assert "North: confirmed" in table.page
    change("add", code=codes["Word of Mouth"])
    assert "North: confirmed" not in table.page
    assert "North&#39;s studio has not been shown" in table.tap("reveal", 422)


def test_a_typed_twist_does_not_block_the_real_card_of_that_id(server):
    table, codes = (
        Table(server, "hollywood-rehash", player=["North", "South"], way="whole"),
        codes_in(REHASH),
    )
    table.tap("begin", first=0)
    for target, name in ((0, "Al Pacino"), (3, "Tom Hanks")):
        table.tap("pick", code=codes[name], target=target)
        table.tap("leak", code=codes["Musical"])
    assert "in South&#39;s spring film" in table.tap("pick", 422, code=codes["Tom Hanks"], target=1)


def test_versions_of_a_card_are_offered_and_changed_settings_are_shown():
    book = Book()
    cardgen("build")
    book.set("Talent", "Tom Hanks", "War", 1)
    book.set("Game", "Pool Size", "Value", 5)
    with serving("referee") as server:
        choices = httpx.get(f"{server.root}/cards?rules=hollywood-rehash&decks=talent&q=hank").text
        versions = re.findall("today’s sheet|last built", choices)
        assert versions == ["last built", "today’s sheet"]
        page = httpx.get(f"{server.root}/new/hollywood-rehash").text
        assert "<dt>Pool Size</dt><dd>6</dd>" in page and "Pool Size (6, against 5)" in page


def test_a_playtester_who_has_only_the_kit_can_referee():
    book = Book(CLUES)
    book.set("Game", "Timer Seconds", "Value", 45)
    book.set("Board", 3, "Take", 2)
    kit = Path(cardgen("build", "--json").files["kit"]["path"]).absolute()
    Path("elsewhere").mkdir()
    with serving("referee", "--cards", kit, folder="elsewhere") as server:
        table = quiz(server)
        assert "Lightning Round" in table.tap("roll", value=1)
        assert re.search(r'data-seconds="4[0-5]', table.tap("start"))


def test_a_clue_cards_answer_is_not_listed_or_searchable(server):
    search = f"{server.root}/cards?rules=reel-clues&decks=clues&q="
    assert (
        "C001" in httpx.get(f"{search}c001").text
        and "Notting" not in httpx.get(f"{search}c001").text
    )
    assert "<button" not in httpx.get(f"{search}notting").text


def test_names_stay_text_in_pages_and_the_export(server):
    table = quiz(server, team=("=1+1", "<script>x</script>"))
    table.tap("roll", value=3)
    table.tap("draw", code=codes_in(CLUES)["Notting Hill"])
    table.tap("start")
    assert "Notting Hill" not in table.page
    assert "Notting Hill" in table.tap("answer", number=2)
    note = {"nonce": "0" * 12, "author": "@me", "text": '=HYPERLINK("x")\x07 <i>'}
    for _ in range(2):
        table.client.post(f"{table.path}/notes", data=note)
    assert (
        "<script>x" not in table.page + table.client.get("/games").text and "<i>" not in table.page
    )
    book = table.export()
    assert not [cell for sheet in book for row in sheet for cell in row if cell.data_type == "f"]
    assert [row[1:] for row in book["Notes"].values] == [
        ("Who", "Note"),
        ("@me", '=HYPERLINK("x") <i>'),
    ]
    assert list(book["Rounds"].values)[1][:6] == (1, "=1+1", 3, 1, "answered", 4)
    assert list(book["Clue Cards"].values)[1][1:] == (1, "Notting Hill", "answered", 4, 2)


@pytest.mark.parametrize(
    ("fields", "rule"),
    [({"player": list("ABCDEFG")}, "2 to 6"), ({"player": ["North", "north"]}, "own name")],
)
def test_a_bad_start_keeps_what_was_typed(server, fields, rule):
    started = Table(server, "hollywood-rehash", **fields).started
    assert (
        started.status_code,
        rule in started.text,
        f'value="{fields["player"][0]}"' in started.text,
    ) == (422, True, True)


def test_it_listens_on_loopback_only_and_refuses_other_sites(server):
    assert server.address.startswith("http://127.0.0.1:")
    table = quiz(server)
    move = {"version": table.version, "do": "undo"}
    for headers in (
        {"host": "evil.example"},
        {"host": f"127.0.0.1.evil.example:{server.port}"},
        {"origin": "http://evil.example"},
        {"origin": "null"},
        {"origin": "http://127.0.0.1:1"},
        {"sec-fetch-site": "cross-site"},
    ):
        assert table.client.post(table.path, data=move, headers=headers).status_code == 403
    assert table.version == move["version"]
    assert "frame-ancestors 'none'" in table.client.get("/").headers["content-security-policy"]
    assert "add --lan" in cardgen("referee", "--host", "0.0.0.0").err


def test_with_lan_nobody_gets_in_without_the_token():
    with (
        serving("referee", "--lan", "--host", "127.0.0.1") as server,
        httpx.Client(base_url=server.root) as phone,
    ):
        for path in ("/", "/games", "/join", "/?token=", "/?token=wrông", "/static/page.js"):
            assert phone.get(path).status_code == 403
        assert phone.post("/photo", content=b"x").status_code == 403
        assert "httponly" in phone.get(server.address).headers["set-cookie"].lower()
        assert server.address in phone.get("/join").text
        assert "█" in "".join(server.process.stdout.readline() for _ in range(6))


def test_uploads_are_refused_clearly_and_photos_are_not_kept(server, photo, folder):
    upload = f"{server.root}/photo?rules=hollywood-rehash&decks=talent"
    picture = Path(photo(WANDA[:3], WANDA[3:])).read_bytes()
    before = {path: path.stat().st_size for path in folder.rglob("*")}
    assert len(httpx.post(upload, content=picture, timeout=60).json()["sightings"]) == 4
    assert {path: path.stat().st_size for path in folder.rglob("*")} == before
    assert "not a photo" in httpx.post(upload, content=b"%PDF").json()["refusal"]
    for content in (bytes(30_000_001), (bytes(10**6) for _ in range(31))):
        response = httpx.post(upload, content=content, timeout=60)
        assert (response.status_code, "30 MB" in response.json()["refusal"]) == (413, True)


def test_a_port_that_is_taken():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = cardgen("referee", "--port", taken.getsockname()[1])
    assert (result.status, "choose another --port" in result.err) == (1, True)


ACTIONS = """add move remove swap actors clear confirm undo face-up begin deal pile-empty
    forget-pool pick leak announce event discard reveal toss draw out-of-cards roll choose reuse
    second-chance start answer guess miss foul trade keep"""
FIELDS = """code pool film genre1 genre2 target first role title card to season actors sightings
    value take number team kind"""


def test_no_form_gets_a_traceback(server):
    codes = [codes_in(REHASH)[name] for name in (*WANDA, "Leaked Ending")] + [
        codes_in(CLUES)["Notting Hill"]
    ]
    values = st.sampled_from(
        [
            "",
            "0",
            "1",
            "2",
            "7",
            "-1",
            "9" * 12,
            "War",
            "Crime",
            "Actor",
            "[[1]]",
            "[[0,[[NaN,0]]]]",
            "\0",
            *codes,
        ]
    )
    whole, judged = (
        Table(server, "hollywood-rehash", player=["A", "B"], way=way) for way in ("whole", "ending")
    )
    paths = ["/", whole.path, judged.path, f"{judged.path}/studios/0", quiz(server).path]

    @settings(max_examples=400)
    @given(
        st.sampled_from(paths),
        st.sampled_from(ACTIONS.split()),
        st.dictionaries(st.sampled_from(FIELDS.split()), values, max_size=6),
    )
    def send(path, do, fields):
        page = whole.client.get(path, params=fields)
        version = re.search(r'version"? ?(?:value)?="(\d+)"', page.text)
        assert whole.client.post(
            path, data={"do": do, "version": version[1], **fields}
        ).status_code in (200, 422)

    send()


class Studio:
    def __init__(self, table, player):
        self.client, self.path = table.client, f"{table.path}/studios/{player}"

    def change(self, do, status=200, **fields):
        version = self.client.get(f"{self.path}/version").text
        response = self.client.post(self.path, data={"do": do, "version": version, **fields})
        assert response.status_code == status, re.findall('id="refusal".*', response.text)

    def photograph(self, *rows, notes=()):
        codes, corners = codes_in(REHASH), ((0, 0), (20, 0), (20, 20), (0, 20))
        seen = [
            (codes[name], [(80 * across + x, 300 * down + y) for x, y in corners])
            for down, row in enumerate(rows)
            for across, name in enumerate(row)
        ]
        self.change("add", sightings=json.dumps(seen), note=list(notes))

    @property
    def page(self):
        return self.client.get(self.path).text

    @property
    def groups(self):
        """The cards under each heading."""
        sections = re.findall(r"<section.*?</span> ([^<]+)</h2>(.*?)</section>", self.page, re.S)
        found = {
            title: set(re.findall(r'aria-label="Remove (.*?)"', html)) for title, html in sections
        }
        return {title: cards for title, cards in found.items() if cards}


def judging(server):
    table = Table(server, "hollywood-rehash", player=["North", "South"])
    return table, Studio(table, 0), Studio(table, 1)


def test_undo_takes_back_a_studios_cards_so_that_what_is_shown_is_what_is_judged(server):
    table, north, south = judging(server)
    for studio, films in ((north, (WANDA, OZ, SPIES)), (south, RIVAL)):
        studio.photograph(*films)
        studio.change("confirm")
    north.change("remove", card=4)
    removed = (set(WANDA) - north.groups["Spring"]).pop()
    north.change("add", code=codes_in(REHASH)["Tom Hanks"])
    table.tap("undo")
    assert "Tom Hanks" not in north.page and "North: confirmed" not in table.page
    table.tap("undo")
    assert north.groups["Spring"] == set(WANDA) and "This studio is confirmed" in north.page
    result = table.tap("reveal")
    assert (removed in result, "Tom Hanks" in result) == (True, False)
    north.change("remove", 422, card=4)


def test_a_new_photo_of_a_studio_counts(server):
    _, north, _ = judging(server)
    north.photograph(OZ, [*SPIES, "Rave Reviews"])
    north.photograph(WANDA, OZ, [*SPIES, "Rave Reviews"])
    assert north.groups == {"Spring": {*WANDA}, "Summer": {*OZ}, "Fall": {*SPIES, "Rave Reviews"}}
    north.photograph(WANDA, [*OZ, "Rave Reviews"], SPIES)
    assert north.groups == {"Spring": {*WANDA}, "Summer": {*OZ, "Rave Reviews"}, "Fall": {*SPIES}}
    north.photograph([*SPIES, "Rave Reviews"])
    assert north.groups["Fall"] == {*SPIES, "Rave Reviews"}
    north.photograph([*WANDA[:5], "Tom Hanks"], OZ, SPIES)
    assert north.groups["Which film?"] == {WANDA[5], "Rave Reviews"}
    north.change("confirm", 422)


def test_a_code_that_could_not_be_read_stays_pointed_out_until_it_is_dealt_with(server):
    _, north, _ = judging(server)
    north.photograph(WANDA[:5], OZ, SPIES, notes=["A code could not be read."])
    north.change("add", code=codes_in(REHASH)[WANDA[5]])
    assert "could not be read" in north.page
    north.change("confirm", 422)
    north.change("dismiss", note=0)
    north.change("confirm")
    north.photograph(WANDA, OZ, SPIES, notes=["A code could not be read."])
    north.photograph([*WANDA, "Rave Reviews"], OZ, SPIES)
    assert "could not be read" not in north.page


def test_the_export_gives_a_stolen_chip_to_the_thief_and_counts_no_swapped_card():
    book = Book(CLUES)
    book.set("Board", 3, "Take", 4)
    with serving("referee") as server:
        table = quiz(server)
        table.tap("roll", value=1)
        for move in ("second-chance", "start", "miss", "answer"):
            table.tap(move)
        export = table.export()
    rounds = [(row[0], row[1], row[4], row[5]) for row in list(export["Rounds"].values)[1:]]
    assert rounds == [(1, "Red", "missed", 0), (1, "Blue", "stolen", 1)]
    assert [(row[0], row[2]) for row in list(export["Teams"].values)[1:]] == [
        ("Red", 0),
        ("Blue", 1),
    ]


def test_one_game_that_no_longer_replays_leaves_the_others_open(server):
    broken, sound = quiz(server), quiz(server, team=("Owls", "Larks"))
    with closing(sqlite3.connect(".cardgen/referee.sqlite")) as database, database:
        database.execute("UPDATE turns SET moves = '[7]' WHERE game = ?", (broken.path[7:],))
    listing = sound.client.get("/games")
    assert (listing.status_code, "Owls" in listing.text, "be opened" in listing.text) == (
        200,
        True,
        True,
    )
    assert "be opened" in broken.page and "Owls’s turn" in sound.page


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_many_photos_at_once_take_the_memory_of_one(server):
    def peak():
        status = Path(f"/proc/{server.process.pid}/status").read_text()
        return int(re.search(r"VmHWM:\s*(\d+)", status)[1])

    def send(_):
        return httpx.post(
            f"{server.root}/photo?rules=hollywood-rehash", content=photo.getvalue(), timeout=120
        ).status_code

    Image.new("RGB", (4000, 3000), "tan").save(photo := io.BytesIO(), "JPEG")
    send(0)
    after_one = peak()
    with ThreadPoolExecutor(6) as phones:
        assert set(phones.map(send, range(6))) == {200}
    assert peak() < 1.3 * after_one


def test_the_wifi_comes_before_a_virtual_machines_network_and_each_gets_a_code(monkeypatch):
    found = {"VirtualBox Host-Only": "192.168.56.1", "docker0": "172.17.0.1", "Wi-Fi": "10.0.0.23"}
    adapters = [ifaddr.Adapter(n, n, [ifaddr.IP(ip, 24, n)]) for n, ip in found.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert network_addresses() == ["10.0.0.23", "192.168.56.1", "172.17.0.1"]
    lan = ("--lan", "--host", "127.0.0.1", "--name", "table.test")
    with serving("referee", *lan) as server, httpx.Client(follow_redirects=True) as client:
        client.get(server.address)
        assert client.get(f"{server.root}/join").text.count("Join code") == 2


def test_a_port_that_is_taken_on_another_address_is_noticed():
    with (
        socket.create_server(("127.0.0.2", 0)) as other,
        pytest.raises(ProblemError, match="in use"),
    ):
        listen("127.0.0.1", other.getsockname()[1], 0)
