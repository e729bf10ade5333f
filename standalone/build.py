"""Builds dist/cardgen/, an app that needs no Python and no npm, for the system that this runs on.

Usage: python -m standalone.build
"""

import pkgutil
import tempfile
from pathlib import Path

import PyInstaller.__main__

from cardgen import game_icons, npm
from cardgen.publish.libraries import PACKAGES
from cardgen.publish.python_code import LIBRARIES

ROOT = Path(__file__).parent.parent
_WITH_FILES = ("cardgen", "fonticon_mdi7", "icu4py", "manimgx_fonts", "ziafont", *LIBRARIES)
"""These are taken whole. The phone runs the source of some of them."""
_UNUSED = (
    "tkinter",
    "pytest",
    "mypy",
    "playwright",
    "setuptools",
    "manimgx_fonts_cjk",
    "fontpkg_pt_serif",
)


def build(scratch: Path) -> None:
    packages = scratch / "packages"
    packages.mkdir()
    for package in (*PACKAGES, game_icons.PACKAGE):
        (packages / package.file).write_bytes(npm.archive_of(package))
    data = {
        packages: "cardgen/packages",
        ROOT / "layouts": "cardgen/bundled/layouts",
        ROOT / "spreadsheets" / "*.xlsx": "cardgen/bundled/spreadsheets",
    }
    fonts = [each.name for each in pkgutil.iter_modules() if each.name.startswith("fontpkg_")]
    fonts = [name for name in fonts if name not in _UNUSED]
    PyInstaller.__main__.run(
        [
            str(ROOT / "standalone" / "launch.py"),
            "--name=cardgen",
            "--noconfirm",
            "--log-level=WARN",
            f"--paths={ROOT}",
            f"--distpath={ROOT / 'dist'}",
            f"--workpath={scratch}",
            f"--specpath={scratch}",
            "--copy-metadata=cardgen",
            "--collect-data=reportlab",
            "--collect-submodules=fontTools.ttLib.tables",
            *(f"--collect-all={name}" for name in (*_WITH_FILES, *fonts)),
            *(f"--exclude-module={name}" for name in _UNUSED),
            *(f"--add-data={source}:{target}" for source, target in data.items()),
        ]
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        build(Path(folder))
    print("The app is in dist/cardgen/.")
