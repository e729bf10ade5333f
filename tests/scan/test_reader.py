import random

from cardgen.scan.photo import open_photo
from cardgen.scan.reader import scan
from tests import photos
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
