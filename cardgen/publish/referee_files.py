"""All that goes in a site's referee/ folder."""

import json
import re
import tempfile
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

import uharfbuzz as hb

import cardgen.referee
from cardgen.play.game import AnyGame
from cardgen.play.printing import CodedCard, PrintedDeck, Printing
from cardgen.printing.printed_cells import for_a_site
from cardgen.publish.libraries import library_files
from cardgen.publish.python_code import LIBRARIES, python_files, zipped
from cardgen.record.releases import Release
from cardgen.referee.browser.host import BrowserHost
from cardgen.referee.game_pages import rules_and_pages
from cardgen.registry import entry_point_of
from cardgen.resources import BOLD, ICON_FONT, fira_file, icon_characters
from cardgen.web.assets import COMMON_STATIC, colors_css

_REFEREE = Path(cardgen.referee.__file__).parent


def referee_files(
    game: AnyGame, kit: Printing, releases: Sequence[Release], has_rules: bool
) -> tuple[dict[str, bytes], set[str]]:
    """Returns the files, and the icons that they use. It knows just these releases' cards."""
    entry, libraries = entry_point_of(game.name), library_files()
    code = {name: path.read_bytes() for name, path in python_files(game, entry).items()}
    pages = rules_and_pages(game).pages.folder
    own = [text for name, text in code.items() if name.partition("/")[0] not in LIBRARIES]
    icons = icons_named_in(b" ".join(own).decode())
    earlier = (release.main_form.printing for release in reversed(releases))
    others = [
        each for each in earlier if game.is_for_any_workbook and each.settings != kit.settings
    ]
    data = {
        "game": entry,
        "kit": _coded_part(kit, True),
        "prints": [_coded_part(each, False) for each in others if each.rules == game.name],
        "cards": sorted(coded_cards(releases, game.name).values(), key=lambda card: card.code),
        "editions": [release.label for release in releases],
        "has_rules": has_rules,
        "icons": icons,
    }
    with tempfile.TemporaryDirectory() as folder:
        _, first_screen = BrowserHost(data, Path(folder)).answer("/")
    files = {
        **libraries,
        **files_in(_REFEREE / "static", "static"),
        **files_in(_REFEREE / "browser" / "static", "static"),
        **files_in(pages / "static", f"static/{game.name}"),
        "referee.zip": zipped({**code, "game.json": json.dumps(data).encode()}),
        "index.html": first_screen,
    }
    return {f"referee/{name}": data for name, data in files.items()}, set(icons.values())


def _coded_part(printing: Printing, has_every_deck: bool) -> str:
    decks = {
        key: PrintedDeck(deck.edition, deck.cards, deck.edges)
        for key, deck in for_a_site(printing).decks.items()
        if has_every_deck or any(card.is_coded for card in deck.cards)
    }
    return replace(printing, decks=decks, options={}).stored.decode()


def coded_cards(releases: Sequence[Release], rules: str) -> dict[str, CodedCard]:
    printings = (form.printing for release in releases for form in release.forms)
    return {c.code: c for each in printings if each.rules == rules for c in each.coded_cards()}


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
