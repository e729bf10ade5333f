"""The icons of game-icons.net: which names are theirs, their paths, and their credit.

The icons come through npm. game_icons.crc holds checksums of each one's name and path. So a
sheet is read in the same way with or without them, and a misspelt name never starts a download.
"""

import json
import re
import struct
import zlib
from functools import cache
from pathlib import Path

from cardgen.npm import Package, files_of

PREFIX = "game:"
SIDE = 512
COPIES_FOLDER = "icons/game-icons/"
"""Where in layouts/ a project keeps those that it prints."""
CREDIT = (
    "Icons by Lorc, Delapouite and others, from game-icons.net, recoloured. "
    "CC BY 3.0: creativecommons.org/licenses/by/3.0"
)
SHORT_CREDIT = "icons: game-icons.net, CC BY 3.0"
PACKAGE = Package(
    "@iconify-json/game-icons",
    "1.2.4",
    "/HDDZxowXgDJcOEwPspUCq5RuDdl25OyZKdtxqqiPJQNTrWIym7r4StLzIVs77DyNzOWWhH5wDqwYR3WHeDfkg==",
    "an icon from game-icons.net",
)
_ARTISTS = """andymeneely aussiesim carl-olsen caro-asercion cathelineau catsu darkzaitzev
    delapouite faithtoken felbrigg generalace135 guard13007 heavenly-dog irongamer john-colburn
    john-redman kier-heyl lorc lord-berandas lucasms pepijn-poolman pierre-leducq priorblue quoting
    rihlsul sbed seregacthtuf skoll sparker spencerdub starseeker various-artists viscious-speed
    willdabeast zajkonur zeromancer"""
_NAMESAKES = """caro-asercion/tesla-coil darkzaitzev/cauldron darkzaitzev/distraction
    darkzaitzev/ram darkzaitzev/revolt darkzaitzev/shuriken delapouite/bat delapouite/bone-knife
    delapouite/book-cover delapouite/butterfly-knife delapouite/castle delapouite/cobra
    delapouite/drill delapouite/fairy delapouite/hang-glider delapouite/horse-head
    delapouite/jeep delapouite/mouse delapouite/mp5 delapouite/revolver delapouite/rss
    delapouite/screw delapouite/smartphone delapouite/sunrise delapouite/swallow
    delapouite/wolverine-claws faithtoken/dragon-head john-redman/rock john-redman/scissors
    lorc/bowie-knife lorc/clover lorc/crescent-blade lorc/cultist lorc/fist lorc/gas-mask
    lorc/grenade lorc/hand lorc/headshot lorc/key lorc/molecule lorc/splash lorc/steel-claws
    lorc/stiletto lorc/stopwatch lorc/syringe lorc/tombstone lorc/trousers"""
"""The package has one icon of each name. Where two artists used a name, it lacks these."""
_MARKED = re.compile(rf"(?:game(?:-icons)?:\s*|({'|'.join(_ARTISTS.split())})/)(.+)")
_PATH = re.compile(r' d="([^"]+)"')


def checksum(text: str) -> int:
    return zlib.crc32(text.encode(errors="replace"))


@cache
def checksums() -> dict[int, int]:
    """Returns that of each icon's path, by that of its name."""
    data = Path(__file__).with_suffix(".crc").read_bytes()
    return dict(struct.iter_unpack(">II", data))


def is_marked(typed: str) -> bool:
    """Returns whether it asks for one of these, as game:moon and lorc/moon do."""
    return bool(_MARKED.fullmatch(typed.strip().lower()))


def name_in(typed: str) -> str:
    """Returns the name as the package would spell it."""
    typed = typed.strip().lower()
    marked = _MARKED.fullmatch(typed)
    name = marked[2].removesuffix(".svg") if marked else typed
    return "-".join(name.replace("_", " ").split())


def has(typed: str) -> bool:
    return checksum(name_in(typed)) in checksums()


def is_another_artists(typed: str) -> bool:
    """Returns whether the package's icon of this name is not by the artist who was asked for."""
    artist, _, _ = typed.strip().lower().partition("/")
    return f"{artist}/{name_in(typed)}" in _NAMESAKES.split()


@cache
def paths() -> dict[str, str]:
    """Returns each icon's SVG path by its name. The first call on a computer fetches them."""
    [data] = files_of(PACKAGE, ["icons.json"]).values()
    listed = json.loads(data)
    found = {name: path_in(icon["body"]) for name, icon in listed["icons"].items()}
    return found | {name: found[alias["parent"]] for name, alias in listed["aliases"].items()}


def path_in(svg: str) -> str:
    return " M0 0".join(_PATH.findall(svg))


def copy_name(name: str) -> str:
    return f"{COPIES_FOLDER}{name}.svg"


def copy_of(name: str) -> bytes:
    """Returns the file that a project keeps."""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {SIDE} {SIDE}">\n'
        f"<!-- {CREDIT} -->\n"
        f'<path fill="currentColor" d="{paths()[name]}"/>\n</svg>\n'
    ).encode()
