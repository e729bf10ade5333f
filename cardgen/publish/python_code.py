"""The Python that the phone runs, as one archive: the very modules that the laptop runs."""

import importlib.util
import io
import json
import subprocess
import sys
import zipfile
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from cardgen.play.game import AnyGame
from cardgen.problems import ProblemError
from cardgen.referee.game_pages import rules_and_pages

LIBRARIES = ("jinja2", "markupsafe", "openpyxl", "et_xmlfile")
_LISTING = """
import json, pkgutil, sys
before = set(sys.modules)
import cardgen.referee.browser.host
pkgutil.resolve_name(sys.argv[1])
print(json.dumps({n: getattr(sys.modules[n], "__file__", None) for n in set(sys.modules) - before}))
"""


@cache
def _modules_for(entry: str) -> dict[str, str | None]:
    """In a process of its own, which has loaded nothing else."""
    command = [sys.executable, "-P", "-c", _LISTING, entry]
    listing = subprocess.run(command, capture_output=True, check=True).stdout
    modules: dict[str, str | None] = json.loads(listing.splitlines()[-1])
    return {
        n: file for n, file in modules.items() if n.partition(".")[0] not in sys.stdlib_module_names
    }


def _folder_of(package: str) -> Path:
    spec = importlib.util.find_spec(package)
    assert spec and spec.origin
    return Path(spec.origin).parent


def python_files(game: AnyGame, entry: str) -> dict[str, Path]:
    own, files = entry.partition(":")[0].partition(".")[0], {}
    for name, file in _modules_for(entry).items():
        package = name.partition(".")[0]
        if package not in ("cardgen", own, *LIBRARIES):
            hint = "import it only inside the functions that read the workbook or run the bots"
            raise ProblemError(
                f"{game.name} imports {package}, which a phone does not have", hint=hint
            )
        if file and file.endswith(".py"):
            parts = name.split(".") + ["__init__"] * file.endswith("__init__.py")
            files["/".join(parts) + ".py"] = Path(file)
    folders = [(package, _folder_of(package), "**/*.py") for package in LIBRARIES]
    folders.append(("cardgen", _folder_of("cardgen"), "referee/templates/*"))
    for package, folder, pattern in folders:
        files |= {f"{package}/{p.relative_to(folder).as_posix()}": p for p in folder.glob(pattern)}
    root, pages = _folder_of(own), rules_and_pages(game).pages.folder
    for path in (*pages.glob("templates/**/*"), *pages.glob("static/**/*")):
        if path.is_file():
            files[f"{own}/{path.relative_to(root).as_posix()}"] = path
    return files


def zipped(files: Mapping[str, bytes]) -> bytes:
    """The same files give the same bytes, so a phone fetches them only when they change."""
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name, contents in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), contents, zipfile.ZIP_DEFLATED, 9)
    return data.getvalue()
