"""Simulated phone photos of cards that are cut from real PDFs. Seeded, so always the same."""

import io
import math
import random
from dataclasses import dataclass

import numpy as np
import pypdfium2
import zxingcpp
from PIL import Image, ImageDraw, ImageFilter

DOTS = 8  # to the millimetre
WIDTH, HEIGHT = 63, 88
READ = """async (data) => {
  const { codesIn } = await import("./static/connection.js");
  const bytes = Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0));
  const start = performance.now();
  const seen = await codesIn(new Blob([bytes], { type: "image/jpeg" }));
  return { ...seen, seconds: (performance.now() - start) / 1000 };
}"""
"""In a site's referee, this reads a photo as the phone does."""


def cut_out(pdf, backs=False):
    """Each coded card of a Letter deck by its code, cut where a ruler would cut it."""
    cards = {}
    with pypdfium2.PdfDocument(pdf) as document:
        for number in range(int(backs), len(document), 2):
            page = document[number].render(scale=DOTS * 25.4 / 72).to_pil().convert("RGB")
            for slot in range(9):
                x = round((13.45 + slot % 3 * WIDTH) * DOTS)
                y = round((7.7 + slot // 3 * HEIGHT) * DOTS)
                card = page.crop((x, y, x + WIDTH * DOTS, y + HEIGHT * DOTS))
                if code := zxingcpp.read_barcode(card):
                    cards[code.text] = card
    return cards


@dataclass(frozen=True)
class Conditions:
    askew: float = 12  # degrees, either way, for each card
    tilt: float = 15
    blur: float = 0.7  # pixels
    noise: float = 3  # of 255
    shadow: float = 0.2  # the share of light that it takes
    glare: float = 0  # how far a sleeve's reflection lifts black towards white
    spread: float = 0  # of ink, in eighths of a millimetre on every edge
    quality: int = 75
    grey: bool = False


def any_conditions(rng):
    return Conditions(
        askew=180,
        tilt=rng.uniform(0, 30),
        blur=rng.uniform(0.4, 1.0),
        noise=rng.uniform(1, 6),
        shadow=rng.uniform(0, 0.55),
        glare=rng.choice([0, rng.uniform(0.2, 0.6)]),
        spread=rng.uniform(0, 0.6),
        quality=rng.randint(60, 90),
        grey=rng.random() < 0.25,
    )


def photo(rows, pixels=1280, seed=0, conditions=Conditions()):
    """A JPEG of rows of cards on a wooden table. None leaves a place empty."""
    rng = random.Random(seed)
    table = _table(rows, rng, conditions)
    size = (pixels, pixels * 3 // 4)
    shot = _through_lens(table, size, rng, conditions)
    levels = np.asarray(shot.filter(ImageFilter.GaussianBlur(conditions.blur)), np.float32)
    angle = rng.uniform(0, 2 * math.pi)
    y, x = np.ogrid[-1 : 1 : size[1] * 1j, -1 : 1 : size[0] * 1j]
    edge = (x * math.cos(angle) + y * math.sin(angle) - rng.uniform(-0.5, 0.5)).astype(np.float32)
    levels *= (0.92 - 0.92 * conditions.shadow / (1 + np.exp(-edge * 25)))[..., None]
    noise = np.random.default_rng(seed).standard_normal((size[1], size[0], 1), np.float32)
    levels += noise * conditions.noise
    data = io.BytesIO()
    Image.fromarray(levels.clip(0, 255).astype(np.uint8)).save(
        data, "JPEG", quality=conditions.quality
    )
    return data.getvalue()


def smudged(card):
    """With a code that can be seen and not read."""
    noise = Image.frombytes("1", (13, 13), random.Random(1).randbytes(26)).resize((86, 86))
    card = card.copy()
    card.paste(noise, (385, 585))
    return card


def glared(card, across=0.5):
    """With a lamp's reflection, burnt out to white, in a band at this share of its code."""
    card, middle = card.copy(), 560 + 136 * across
    ImageDraw.Draw(card).line([(330, middle + 22), (504, middle - 22)], "white", 42)
    return card


def _table(rows, rng, conditions):
    turn = math.radians(min(conditions.askew, 90))
    angles = [turn * n / 10 for n in range(11)]
    across = max(WIDTH * math.cos(a) + HEIGHT * math.sin(a) for a in angles) + 2
    down = max(HEIGHT * math.cos(a) + WIDTH * math.sin(a) for a in angles) + 2
    size = (round(across * max(map(len, rows)) * DOTS), round(down * len(rows) * DOTS))
    table = _wood(size, rng)
    for r, row in enumerate(rows):
        for c, card in enumerate(row):
            if card is not None:
                turned = _printed(card, rng, conditions).rotate(
                    rng.uniform(-conditions.askew, conditions.askew),
                    Image.Resampling.BILINEAR,
                    expand=True,
                )
                x, y = (c + 0.5) * across * DOTS, (r + 0.5) * down * DOTS
                table.paste(
                    turned, (round(x - turned.width / 2), round(y - turned.height / 2)), turned
                )
    return table


def _wood(size, rng):
    grain = np.random.default_rng(rng.getrandbits(32)).normal(
        1, 0.14, (size[1] // 12, size[0] // 160 + 2, 1)
    )
    wood = (grain * (150, 105, 65)).clip(0, 255).astype(np.uint8)
    return Image.fromarray(wood).resize(size, Image.Resampling.BILINEAR)


def _printed(card, rng, conditions):
    card = card.convert("L").convert("RGB") if conditions.grey else card
    if conditions.spread:
        card = Image.blend(card, card.filter(ImageFilter.MinFilter(3)), conditions.spread)
    levels = 28 + np.asarray(card, np.float32) * (217 / 255)  # ink is not black, nor paper white
    if conditions.glare:
        y, x = np.ogrid[: card.height, : card.width]
        away = np.hypot(x - rng.uniform(0, card.width), y - rng.uniform(0, card.height))
        levels += (255 - levels) * (conditions.glare * np.exp(-((away / (25 * DOTS)) ** 2)))[
            ..., None
        ]
    return Image.fromarray(levels.astype(np.uint8)).convert("RGBA")


def _through_lens(table, size, rng, conditions):
    """The table seen from a tilted camera, filling the frame but for a small border."""
    tilt, towards = math.radians(conditions.tilt), rng.uniform(0, 2 * math.pi)
    roll, distance = math.radians(rng.uniform(-5, 5)), 1.1 * max(table.size)
    corners = np.array([(0, 0), (table.width, 0), table.size, (0, table.height)], float)
    flat = (corners - np.array(table.size) / 2) @ _turning(towards)
    depth = distance + flat[:, 1:] * math.sin(tilt)
    seen = (flat * (1, math.cos(tilt)) / depth) @ _turning(roll - towards)
    seen -= (seen.max(0) + seen.min(0)) / 2
    scale = 0.96 * min(size / np.ptp(seen, axis=0))
    # Averaging first stands for the sensor's pixels, which gather light rather than sample it.
    shrink = max(1, int(distance / scale))
    seen = seen * scale + np.array(size) / 2
    equations = []
    for (x, y), (u, v) in zip(seen, corners / shrink, strict=True):
        equations += [[x, y, 1, 0, 0, 0, -u * x, -u * y], [0, 0, 0, x, y, 1, -v * x, -v * y]]
    lens = np.linalg.solve(equations, (corners / shrink).ravel())
    return table.reduce(shrink).transform(
        size,
        Image.Transform.PERSPECTIVE,
        lens.tolist(),
        Image.Resampling.BILINEAR,
        fillcolor=(140, 98, 60),
    )


def _turning(angle):
    return np.array([[math.cos(angle), math.sin(angle)], [-math.sin(angle), math.cos(angle)]])
