import base64
import random

import pytest

from cardgen.scan.photo import open_photo
from cardgen.scan.reader import scan
from tests import photos
from tests.referee.static_host import hosted
from tests.support import REHASH, codes_in


def test_hard_photos_give_the_cards_in_them_and_never_another(cards):
    codes, laid, read = codes_in(REHASH), 0, 0
    for seed in range(12):
        rng = random.Random(seed)
        names = rng.sample(sorted(cards), 6)
        rows = [[cards[name] for name in names[n : n + 3]] for n in (0, 3)]
        result = scan(open_photo(photos.photo(rows, 1280, seed, photos.any_conditions(rng))))
        found = {code.text for code in result.codes}
        assert found <= {codes[name] for name in names}
        assert len(result.unread) <= 6 - len(found)
        laid, read = laid + 6, read + len(found)
    assert read >= laid - 1


def test_the_phones_reader_and_the_laptops_agree_on_the_same_photos(cards, published, chromium):
    def summary(codes):
        return {text: sum(x + 1j * y for x, y in corners) / 4 for text, corners in codes}

    shots = []
    for seed in range(100, 106):
        rng = random.Random(seed)
        laid = [cards[name] for name in rng.sample(sorted(cards), 6)]
        laid[4] = photos.smudged(laid[4]) if seed % 2 else laid[4]
        shots.append(photos.photo([laid[:3], laid[3:]], 1280, seed, photos.any_conditions(rng)))
    with hosted(published("reel-clues")) as (address, _):
        page = chromium().new_page()
        # Only the reader is wanted, and Python takes seconds to start.
        page.route("**/python-worker.js", lambda route: route.abort())
        page.goto(f"{address}referee/")
        on_the_phone = [page.evaluate(photos.READ, base64.b64encode(s).decode()) for s in shots]
    for shot, theirs in zip(shots, on_the_phone, strict=True):
        ours = scan(open_photo(shot))
        middles = summary((code.text, code.corners) for code in ours.codes)
        others = summary(
            (code["text"], code["corners"]) for code in theirs["codes"] if code["text"]
        )
        assert len(middles) >= 5 and others == pytest.approx(middles, abs=3)
        assert len(theirs["codes"]) - len(others) == len(ours.unread)
