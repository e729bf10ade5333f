"""Replacing a card loses no move, and changes no other move's meaning."""

import json
import re

import httpx
import pytest

from tests.referee.laptop.test_server import Table
from tests.support import OZ, REHASH, RIVAL, SPIES, WANDA, codes_in, serving


class Draft(Table):
    def __init__(self, server):
        super().__init__(server, "hollywood-rehash", player=["North", "South"], way="whole")
        self.codes = codes_in(REHASH)
        self.tap("begin", first=0)
        for season, films in enumerate(zip((WANDA, OZ, SPIES), RIVAL, strict=True)):
            for place in range(2, 6):
                for player, film in enumerate(films):
                    self.tap("pick", code=self.codes[film[place]], target=3 * player + season)
                    if place < 4:
                        self.tap(
                            "leak" if place == 2 else "announce", code=self.codes[film[3 - place]]
                        )

    def replace(self, old, new):
        link = re.search(rf'href="[^"]*\?([^"]+)" aria-label="Replace {old}"', self.page)[1]
        fields = dict(httpx.QueryParams(link.replace("&amp;", "&")))
        data = {**fields, "version": self.version, "code": self.codes[new]}
        return self.client.post(f"{self.path}/replace", data=data).text

    @property
    def file(self):
        return self.client.get(f"{self.path}/file").json()


@pytest.fixture
def draft():
    with serving("referee") as server:
        yield Draft(server)


def test_each_correction_can_be_undone_and_waiting_moves_keep_their_meaning(draft):
    whole = draft.file["turns"]
    assert "Replaced Sandra Bullock with Tom Hanks" in draft.replace("Sandra Bullock", "Tom Hanks")
    draft.tap("undo")
    assert "no longer works" in draft.replace(WANDA[2], RIVAL[1][2])
    stopped = draft.file
    page = draft.tap("pick", code=draft.codes["Ang Lee"], target=5)
    assert "Played now, it would mean: The twist of South’s fall film" in page
    draft.tap("undo")
    assert (draft.file["turns"], draft.file["undone"]) == (stopped["turns"], stopped["undone"])
    elsewhere = json.dumps({**stopped, "id": "0" * 12})
    assert "no longer works" in draft.client.post("/games", data={"file": elsewhere}).text
    draft.tap("undo")
    assert draft.file["turns"] == whole


def test_a_move_that_the_referee_asks_for_goes_before_the_stopped_one(draft):
    count = len(draft.file["turns"])
    assert "An illegal pairing" in draft.replace(OZ[1], "Fantasy")
    draft.tap("leak", code=draft.codes[OZ[1]])
    played, waiting = draft.file["turns"], draft.file["undone"]
    assert len(played) + len(waiting) == count + 1 and RIVAL[1][2] in "".join(played)
