"""The limits of the hosts that the manual names, and what to do about a site that is past them."""

from collections import Counter
from collections.abc import Mapping
from pathlib import Path

from cardgen.files import display_path
from cardgen.names import counted
from cardgen.problems import Place, Problem, warning

# GitHub's upload page takes so many files at a time, of so many bytes each.
MOST_FILES, LARGEST_FILE = 100, 25 * 2**20
_LARGEST_PUSHED = 100 * 2**20


def too_large(files: Mapping[str, bytes], folder: Path) -> list[Problem]:
    large = {name: len(data) for name, data in files.items() if len(data) > LARGEST_FILE}
    if not large:
        return []
    name = max(large, key=large.__getitem__)
    others = f", and {counted(len(large) - 1, 'other file is', 'other files are')} too large too"
    message = (
        f"{name} is {large[name] / 1e6:.0f} MB, past the 25 MB that GitHub's upload page takes"
    )
    hint = "put the site on Netlify"
    if large[name] <= _LARGEST_PUSHED:
        hint += ", or send it to GitHub with GitHub Desktop, which takes files of up to 100 MB"
    return [warning(message + others * (len(large) > 1), Place(display_path(folder / name)), hint)]


def too_many(files: Mapping[str, bytes]) -> list[str]:
    if len(files) < MOST_FILES:
        return []
    folders = Counter(name.partition("/")[0] if "/" in name else "" for name in files)
    ways = "use Netlify or GitHub Desktop"
    if max(folders.values()) < MOST_FILES:
        ways = f"drag in one folder at a time, and the loose files last; or {ways}"
    limit = f"GitHub's upload page takes {MOST_FILES} at a time"
    return [f"the site has {len(files) + 1} files, and {limit}: {ways}"]
