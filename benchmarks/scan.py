"""How many codes are read from simulated photos of the real PDFs, and how quickly."""

import argparse
import random
import statistics
import tempfile
import time
from collections.abc import Iterator
from functools import partial

from PIL import Image

from cardgen import Project
from cardgen.layout import qr
from cardgen.scan.photo import open_photo
from cardgen.scan.reader import scan
from tests import photos

SCENES = {  # columns, rows, pixels across, photos
    "film": (3, 2, 1280, 200),
    "studio": (6, 3, 4000, 40),
    "table": (8, 5, 4000, 25),
}
MOST_CARDS = 36


def printed_cards(low_ink: bool) -> list[tuple[str, Image.Image]]:
    with tempfile.TemporaryDirectory() as folder:
        decks = ("talent", "scripts", "twists", "events")
        report = Project(folder).build(deck=decks, low_ink=low_ink)
        sides = [(file.path, False) for file in report.files] + [(report.files[0].path, True)]
        return [card for path, backs in sides for card in photos.cut_out(path, backs).items()]


def shots(scene: str, first_seed: int) -> Iterator[tuple[bytes, set[str]]]:
    columns, rows, pixels, count = SCENES[scene]
    prints = [printed_cards(low_ink) for low_ink in (False, True)]
    for seed in range(first_seed, first_seed + count):
        rng = random.Random(seed)
        stock = dict(rng.sample(prints[rng.random() < 0.25], 150))
        chosen = rng.sample(sorted(stock), min(columns * rows, MOST_CARDS))
        laid = [
            [stock[code] for code in chosen[n : n + columns]]
            for n in range(0, len(chosen), columns)
        ]
        yield photos.photo(laid, pixels, seed, photos.any_conditions(rng)), set(chosen)


def measure(scene: str, first_seed: int) -> str:
    laid = read = wrong = pointed = phantoms = 0
    seconds = []
    for data, codes in shots(scene, first_seed):
        start = time.perf_counter()
        result = scan(open_photo(data))
        seconds.append(time.perf_counter() - start)
        found = {code.text for code in result.codes}
        missed = len(codes - found)
        laid, read, wrong = laid + len(codes), read + len(found & codes), wrong + len(found - codes)
        pointed += min(missed, len(result.unread))
        phantoms += max(0, len(result.unread) - missed)
    return (
        f"{scene}: read {read} of {laid} ({read / laid:.1%}), {wrong} wrong; "
        f"pointed out {pointed} of the {laid - read} missed, and {phantoms} that were no code; "
        f"median {statistics.median(seconds):.2f} s, slowest {max(seconds):.2f} s"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenes", nargs="*", default=list(SCENES))
    parser.add_argument("--seed", type=int, default=1000, help="the first photo's seed")
    parser.add_argument("--best-mask", action="store_true", help="try all eight QR masks")
    options = parser.parse_args()
    if options.best_mask:
        qr.symbol = partial(qr.symbol, mask=None)
    for scene in options.scenes:
        print(measure(scene, options.seed), flush=True)


if __name__ == "__main__":
    main()
