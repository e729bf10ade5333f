import pytest

from cardgen.scan.photo import open_photo
from cardgen.scan.reader import scan
from tests import photos
from tests.support import WANDA


@pytest.mark.parametrize(("seed", "across"), list(enumerate((-0.1, 0.1, 0.3, 0.5, 0.5, 0.7))))
def test_a_code_that_glare_cuts_is_read_or_pointed_out(cards, seed, across):
    laid = [*(cards[name] for name in WANDA), photos.glared(cards["Rave Reviews"], across)]
    shot = photos.photo([laid[:4], laid[4:]], 2000, seed, photos.Conditions(askew=180))
    seen = scan(open_photo(shot))
    assert len(seen.codes) >= 6 and len(seen.codes) + len(seen.unread) == 7
