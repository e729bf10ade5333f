"""A deck that is mostly art: the first build, and the next after one word is changed."""

import os
import sys
import tempfile
from pathlib import Path

from benchmarks.measure import CARDGEN, run

COUNT = 300
_TYPST = """
import sys, typst
source = '''#set page(paper: "a4", margin: (x: 10.5mm, y: 16.4mm))
#grid(columns: 3, ..range(%s).map(n => box(width: 63mm, height: 88mm, inset: 3mm)[
  *Card #n* #image("art/" + str(n) + ".jpg", width: 57mm, height: 60mm, fit: "cover") Draw a card.
]))''' % sys.argv[1]
typst.compile(source.encode(), "typst.pdf", root=".", ignore_system_fonts=True, pdf_tags=False)
"""


def write_art_deck(folder: str | Path, count: int) -> Path:
    """Each picture is a different JPEG of 2000 x 2800, with grain like a painting's."""
    import numpy as np
    from PIL import Image, ImageChops

    rng, art = np.random.default_rng(1), Path(folder, "art")
    art.mkdir(parents=True)
    grain = Image.fromarray(rng.integers(0, 24, (1400, 1000, 3), np.uint8)).resize((2000, 2800))
    rows = ["Name,Art,Text"]
    for number in range(count):
        patches = Image.fromarray(rng.integers(0, 230, (14, 10, 3), np.uint8))
        picture = ImageChops.add(patches.resize(grain.size, Image.Resampling.BILINEAR), grain)
        picture.save(art / f"{number}.jpg", quality=90)
        rows.append(f"Card {number},art/{number}.jpg,Draw a card.")
    (sheet := Path(folder, "Cards.csv")).write_text("\n".join(rows))
    return sheet


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder, build = Path(name), [*CARDGEN, "build", "Cards.csv", "--deck", "Cards"]
        os.environ["CARDGEN_CACHE"] = str(folder / "cache")
        # In its own process: a child's peak memory starts from its parent's.
        run([sys.executable, "-m", "benchmarks.art", name], Path.cwd())
        print(f"{COUNT} pictures, first build: {run(build, folder)}", flush=True)
        sheet = folder / "Cards.csv"
        sheet.write_text(sheet.read_text().replace("Draw", "Take", 1))
        again = run(build, folder)
        [pdf] = folder.glob("output/*/*.pdf")
        print(f"after a one-word edit: {again}, a PDF of {pdf.stat().st_size / 1e6:.0f} MB")
        cost = run([sys.executable, "-c", _TYPST, str(COUNT)], folder)
        print(f"Typst: {cost}, a PDF of {(folder / 'typst.pdf').stat().st_size / 1e6:.0f} MB")


if __name__ == "__main__":
    write_art_deck(sys.argv[1], COUNT) if sys.argv[1:] else main()
