"""All that goes in a site's referee/ folder."""

import io
import json
import re
import tempfile
from collections.abc import Iterable, Sequence
from pathlib import Path

import uharfbuzz as hb
from PIL import Image, ImageDraw, ImageFont

import cardgen.referee
from cardgen.play.game import AnyGame
from cardgen.play.printing import CodedCard, Printing
from cardgen.publish.npm import library_files
from cardgen.publish.python_code import LIBRARIES, python_files, zipped
from cardgen.referee.browser.host import BrowserHost
from cardgen.referee.game_pages import rules_and_pages
from cardgen.registry import entry_point_of
from cardgen.resources import BOLD, ICON_FONT, fira_file, icon_characters
from cardgen.web.assets import COMMON_STATIC, colors_css

_REFEREE = Path(cardgen.referee.__file__).parent
_NIGHT, _GOLD = "#26233a", "#dfa528"


def referee_files(game: AnyGame, kit: Printing, printed: Sequence[CodedCard]) -> dict[str, bytes]:
    entry, libraries = entry_point_of(game.name), library_files()
    code = {name: path.read_bytes() for name, path in python_files(game, entry).items()}
    pages = rules_and_pages(game).pages.folder
    own = [text for name, text in code.items() if name.partition("/")[0] not in LIBRARIES]
    icons = icons_named_in(b" ".join(own).decode())
    data = {"game": entry, "kit": kit.stored.decode(), "cards": printed, "icons": icons}
    with tempfile.TemporaryDirectory() as folder:
        _, first_screen = BrowserHost(data, Path(folder)).answer("/")
    return {
        **libraries,
        **files_in(_REFEREE / "static", "static"),
        **files_in(_REFEREE / "browser" / "static", "static"),
        **files_in(pages / "static", f"static/{game.name}"),
        **look_files(icons.values()),
        **_app_files(kit.title),
        "referee.zip": zipped({**code, "game.json": json.dumps(data).encode()}),
        "index.html": first_screen,
    }


def icons_named_in(source: str) -> dict[str, str]:
    """Any that is in quotes there, or that starts with something like "dice-" which is."""
    words = set(re.findall(r"""(?<=["'])[a-z][a-z0-9-]*(?=["'%])""", source))
    starts = tuple(word for word in words if word.endswith("-"))
    return {n: c for n, c in icon_characters().items() if n in words or n.startswith(starts)}


def files_in(folder: Path, target: str) -> dict[str, bytes]:
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {f"{target}/{path.relative_to(folder).as_posix()}": path.read_bytes() for path in paths}


def look_files(icons: Iterable[str]) -> dict[str, bytes]:
    """The fonts and colours that make pages look like the cards."""
    wanted = hb.SubsetInput()
    wanted.unicode_set.update(map(ord, icons))
    return {
        **files_in(COMMON_STATIC, "common"),
        "colors.css": colors_css().encode(),
        "fonts/regular.ttf": fira_file().read_bytes(),
        "fonts/bold.ttf": fira_file(BOLD).read_bytes(),
        "fonts/icons.ttf": hb.subset(hb.Face(ICON_FONT.read_bytes()), wanted).blob.data,
    }


def _app_files(title: str) -> dict[str, bytes]:
    """What a phone needs to put it on the home screen."""
    files, icons = {}, []
    for side in (192, 512):
        picture, font = (
            Image.new("RGB", (side, side), _NIGHT),
            ImageFont.truetype(ICON_FONT, side * 0.56),
        )
        ImageDraw.Draw(picture).text(
            (side / 2, side / 2), icon_characters()["whistle"], _GOLD, font, "mm"
        )
        picture.save(data := io.BytesIO(), "PNG")
        files[f"icon-{side}.png"] = data.getvalue()
        icons.append(
            {"src": f"icon-{side}.png", "sizes": f"{side}x{side}", "purpose": "any maskable"}
        )
    manifest = {
        "name": f"{title}: referee",
        "short_name": title,
        "start_url": "./",
        "scope": "../",
        "display": "standalone",
        "background_color": "#e9e7ef",
        "theme_color": _NIGHT,
        "icons": icons,
    }
    return {**files, "app.webmanifest": json.dumps(manifest).encode()}
