"""A designer's project with everything at once: a frame, photographs, a font and keywords."""

import io
from pathlib import Path

import numpy
import resvg_py
from PIL import Image

from tests.layout.made_fonts import SERIF, as_cff
from tests.support import write, write_book

FRAME = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="-37.5 -37.5 825 1125">
<linearGradient id="gold" x2="1" y2="1"><stop stop-color="#f6e3a1"/>
<stop offset=".45" stop-color="#b07f2c"/><stop offset=".6" stop-color="#eed488"/>
<stop offset="1" stop-color="#8d6220"/></linearGradient>
<radialGradient id="paper" r=".8"><stop offset=".4" stop-color="#faf1da"/>
<stop offset="1" stop-color="#dcc694"/></radialGradient>
<path fill="#15131c" fill-rule="evenodd" d="M-40-40h830v1130h-830zM36 36v600h678v-600z"/>
<g stroke="url(#gold)" stroke-width="7">
<rect x="36" y="36" width="678" height="978" rx="14" fill="none"/>
<rect x="58" y="660" width="634" height="318" rx="12" fill="url(#paper)"/>
<path d="M36 632l34-36h610l34 36-34 36h-610z" fill="#27222f"/>
<circle cx="108" cy="108" r="54" fill="#1d2f55"/>
<path d="M560 942h140v46l-70 32-70-32z" fill="#5d1a1a"/></g></svg>"""
FRONT = """<card version="1" markup="yes">
  <image field="Art" x="2" right="2" y="2" height="52" fit="cover" focus="{{ card.Focus }}"/>
  <box x="2" right="2" y="2" height="17" fill="night to none" opacity="70%"/>
  <image src="frame.png" bleed="yes"/>
  <box font="PT Serif" weight="bold" color="white" align="center" valign="middle">
    <text field="Cost" x="4.5" y="4.5" width="9" height="9" size="16"/>
    <text field="Name" x="15" right="5" y="4.5" height="9" size="13"
          outline="night" shadow="black"/>
    <text x="48" y="79.4" width="10" height="4.6" size="9">
      {{ card.Attack }}/{{ card.Health }}
    </text>
  </box>
  <row x="7" right="7" y="50.6" height="4.8" color="bulb" align="right" valign="middle">
    <text field="Type" size="8" weight="semibold" case="upper" spacing="10" align="left"/>
    <icon name="star-four-points" count="{{ card.Rarity }}" width="12" height="3"/>
  </row>
  <text x="7.5" right="7.5" y="58" height="20.5" size="9" valign="middle">
    <p><field name="Text"/></p>
    <p gap="1.4" size="7.5" italic="yes" color="brown"><field name="Flavor"/></p>
  </text>
</card>"""
CARDS = [
    ["Name", "Cost", "Type", "Rarity", "Attack", "Health", "Art", "Focus", "Text", "Flavor"],
    [
        *("Dawn Ridge", 3, "Place · Mountain", 1, 2, 5, "dawn.webp", "70% 50%"),
        *("Guard. At dawn, gain [sun] for each **other** place.", "The light gets here first."),
    ],
    [
        *("Vale of Mist", 5, "Place · Valley", 3, 4, 4, "mist.png", None),
        *("Hidden\n{2}, [sun]: Draw a card.", "No map agrees on its far side."),
    ],
    [
        *("Last Light", 7, "Event", 2, 6, 1, "dusk.jpg", "left"),
        *("Pay [sun][sun] to give every place Hidden until night falls.", "Then the stars."),
    ],
]
KEYWORDS = [
    ["Word", "Style", "Icon", "Reminder"],
    ["Guard", "bold red", None, "Must be attacked first."],
    ["Hidden", "bold purple", None, "Can't be targeted."],
    ["[sun]", "orange", "white-balance-sunny"],
]
SKIES = {
    "dawn.webp": ((70, 110, 190), (255, 200, 140), 0.7),
    "mist.png": ((120, 160, 170), (225, 235, 220), 0.4),
    "dusk.jpg": ((40, 25, 80), (250, 110, 70), 0.25),
}


def landscape(high, low, sun, seed):
    """Ridges in haze, as smooth and as grainy as a photograph."""
    chance = numpy.random.default_rng(seed)
    y, x = numpy.mgrid[0:1:900j, 0:1:1400j]
    glow = numpy.exp(-numpy.hypot((x - sun) * 1.55, y - 0.42) * 7)[..., None] * 190
    sky = numpy.clip(y * 2, 0, 1)[..., None]
    picture = numpy.array(high) * (1 - sky) + numpy.array(low) * sky + glow
    for depth in range(1, 7):
        waves = (chance.normal(0, 0.12 / n, n + 1) for n in (3, 7, 17, 43, 131))
        ridge = sum(numpy.interp(x[0], numpy.linspace(0, 1, len(w)), w) for w in waves)
        ridge = ridge + 0.42 + 0.085 * depth
        rock = numpy.array(high) * 0.9 * (1 - depth / 7) + 12
        haze = numpy.clip((y - ridge) * 2.2 + 0.5 - depth * 0.09, 0, 0.7)[..., None]
        picture = numpy.where(
            (y > ridge)[..., None], rock * (1 - haze) + numpy.array(low) * haze, picture
        )
    return Image.fromarray(
        (picture + chance.normal(0, 2, picture.shape)).clip(0, 255).astype("uint8")
    )


def write_project():
    write("layouts/vale/cards-front.xml", FRONT)
    for folder in ("art", "fonts"):
        Path("layouts", folder).mkdir()
    Image.open(io.BytesIO(resvg_py.svg_to_bytes(FRAME, width=825))).save("layouts/art/frame.png")
    for seed, (name, sky) in enumerate(SKIES.items()):
        landscape(*sky, seed).save(f"layouts/art/{name}")
    as_cff(SERIF.with_stem("PT_Serif-Web-Bold"), "layouts/fonts/title.otf")
    write_book("spreadsheets/vale.xlsx", Cards=CARDS, Keywords=KEYWORDS)
