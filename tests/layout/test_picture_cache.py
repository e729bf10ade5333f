import os
import shutil
from pathlib import Path

import pytest
from PIL import Image

from cardgen.layout.assets import picture_cache
from tests.support import cardgen, pages, write

pytestmark = pytest.mark.cold


@pytest.fixture(autouse=True)
def cache(monkeypatch, folder):
    monkeypatch.setenv("CARDGEN_CACHE", str(folder / "cache"))
    return folder / "cache" / "pictures"


def built():
    return Path(cardgen("build", "a.csv", "--deck", "a", "--json").files["a"]["path"])


def test_a_full_empty_damaged_or_unusable_cache_gives_the_same_pdf(cache):
    write("a.csv", "Name,Art\nAnt,ant.jpg\nBee,bee.png\n")
    Image.effect_noise((900, 700), 40).save("ant.jpg")
    Image.radial_gradient("L").convert("LA").save("bee.png")
    first = built().read_bytes()
    entries = {path: path.stat().st_ino for path in cache.iterdir()}
    assert len(entries) >= 2 and built().read_bytes() == first
    assert {path: path.stat().st_ino for path in cache.iterdir()} == entries
    for path in entries:
        path.write_bytes(path.read_bytes()[:-1])
    assert built().read_bytes() == first
    shutil.rmtree(cache)
    write(cache, "a file where its folder should be")
    assert built().read_bytes() == first


def test_a_picture_that_changes_under_the_same_name_size_and_date_prints_anew():
    write("a.csv", "Name,Art\nAnt,ant.tiff\n")
    for color in ((255, 0, 255), (0, 255, 0)):
        Image.new("RGB", (900, 700), color).save("ant.tiff")
        os.utime("ant.tiff", (1e9, 1e9))
        assert color in [each for _, each in pages(built(), 2)[0].getcolors(10**6)]


def test_it_stays_within_its_size_and_keeps_what_is_in_use(cache, monkeypatch):
    monkeypatch.setattr(picture_cache, "MOST_BYTES", 50_000)
    assert picture_cache.kept(("in use",), lambda: b"first") == b"first"
    for number in range(200):
        picture_cache.kept((number,), lambda: bytes(1000))
        assert picture_cache.kept(("in use",), lambda: b"again") == b"first"
        assert sum(path.stat().st_size for path in cache.iterdir()) <= 51_000
