"""0.2.0 published this game twice, with a Carp of 1 and then of 3. It built a trial between."""

import shutil
from pathlib import Path

import pytest

from tests.publish.contents import publish, referees_data, words_found
from tests.support import cardgen, page_texts, program, write

SAMPLE = Path(__file__).parent / "published-0.2.0"


@pytest.fixture(autouse=True)
def stored(folder):
    program("npm")
    shutil.copytree(SAMPLE / "spreadsheets", "spreadsheets")
    shutil.copytree(SAMPLE / "dot-cardgen", ".cardgen")


def test_its_published_editions_stay_and_its_trial_goes():
    result = publish()
    assert [each["edition"] for each in result.json["editions"]][:2] == ["X5WCZ6", "5Y7CAY"]
    carps = [
        card[-1]["points"] for card in referees_data(result.site)["cards"] if card[6] == "Carp"
    ]
    assert sorted(carps) == [1, 3, 4] and not words_found(result.site, ["Trial Trout"])
    assert "HKZ5HW" in result.json["notes"][1]
    first = page_texts(next(result.site.glob("patches/X5WCZ6-*")))[0]
    assert "Carp: Points 1 → 4" in first and "kept no record of their cells" in first
    assert cardgen("editions", "--name", "HKZ5HW", "Friday").status == 0
    assert words_found(publish().site, ["Trial Trout"])


def test_its_folder_is_taken_over_with_its_address_and_without_a_trials_pictures():
    site = Path("output/pond/site")
    write(site / "tts/table.json", (SAMPLE / "table.json").read_text())
    write(site / ".written.json", (SAMPLE / "written.json").read_text())
    write(site / "index.html", "<footer>Edition 5Y7CAY · made with cardgen</footer>")
    old = [
        write(site / name, "x")
        for name in ("pictures/card-0.jpg", "tts/fish/fronts-2x2-0123456789.png")
    ]
    assert "https://example.org/pond/" in cardgen("publish").out
    assert not any(map(Path.exists, old))


def test_its_low_ink_kit_is_patched_in_low_ink():
    [fish, _] = cardgen("build", "--changed-since", "UAEG5L", "--json").json["changes"]
    assert (len(fish["pull"]), fish["words"]["lacks_values"]) == (1, True)
    assert fish["cells"] == [{"card": "Carp", "column": "Points", "old": "3", "new": "4"}]
