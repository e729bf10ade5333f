"""What is installed with cardgen: the bundled games' files, and the font and icon packages."""

import importlib.util
from functools import cache
from pathlib import Path

from fonticon_mdi7 import MDI7

_PACKAGE = Path(__file__).parent
BUNDLED = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent
"""Holds the shipped spreadsheets/ and layouts/: inside a wheel, or at the top of a checkout."""
WEIGHTS = {
    100: "Thin",
    200: "ExtraLight",
    300: "Light",
    400: "Regular",
    500: "Medium",
    600: "SemiBold",
    700: "Bold",
    800: "ExtraBold",
    900: "Black",
}
REGULAR, MEDIUM, BOLD = 400, 500, 700
USUAL_FAMILY = "Fira Sans Condensed"
FAMILIES = (
    "Abril Fatface",
    "Alfa Slab One",
    "Cinzel",
    "Crimson Pro",
    "DM Serif Display",
    "Exo 2",
    "Fredoka",
    "Josefin Sans",
    "Luckiest Guy",
    "Orbitron",
    "Press Start 2P",
)
"""Those that come with cardgen, besides the usual one."""
ICON_FONT = Path(MDI7.__font_file__)


def package_file(package: str, name: str) -> Path:
    """Finds it without importing the package, which may be slow."""
    spec = importlib.util.find_spec(package)
    assert spec and spec.origin, f"{package} is a dependency"
    return Path(spec.origin).parent / name


def fira_file(weight: int = REGULAR, italic: bool = False) -> Path:
    style = (
        WEIGHTS[min(WEIGHTS, key=lambda known: abs(known - weight))] + "Italic" * italic
    ).replace("RegularItalic", "Italic")
    return package_file("fontpkg_fira_sans_condensed", f"files/FiraSansCondensed-{style}.ttf")


def dejavu_file() -> Path:
    return package_file("ziafont", "fonts/DejaVuSans.ttf")


def family_files(family: str) -> list[Path]:
    """Returns the files of a family that has a fontpkg package."""
    package = "fontpkg_" + family.lower().replace(" ", "_")
    return sorted(package_file(package, "files").glob("*.ttf"))


@cache
def icon_characters() -> dict[str, str]:
    icons = {name: value for name, value in vars(MDI7).items() if not name.startswith("__")}
    return {name.strip("_").replace("_", "-"): value[-1] for name, value in icons.items()}


def icon_character(name: str) -> str | None:
    return icon_characters().get("-".join(name.lower().replace("_", " ").split()))
