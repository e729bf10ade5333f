"""Finding a picture by the name in a cell: in any letter case, with or without its ending."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from cardgen.layout.assets.typed_paths import inside, is_file, parts_of
from cardgen.names import spelling

PICTURE_SUFFIXES = (
    ".png",
    ".jpg",
    ".jpeg",
    ".svg",
    ".webp",
    ".gif",
    ".tif",
    ".tiff",
    ".bmp",
    ".avif",
)
ART_FOLDERS = ("art", "images", "img", "pictures")
_NOT_FOR_ART = ("output", "layouts")


def other_folders(home: Path) -> list[Path]:
    return [each for each in sorted(home.glob("[!.]*/")) if each.name not in _NOT_FOR_ART]


class PictureSearch:
    def __init__(self, roots: Sequence[Path], homes: Sequence[Path]) -> None:
        """`roots` hold layouts, the project's first. `homes` are the designer's own folders."""
        self._roots, self._homes = roots, homes
        self._listings: dict[Path, dict[str, list[Path]]] = {}

    @cached_property
    def other_folders(self) -> dict[Path, list[Path]]:
        """The folders just inside each home. A name that is in several of them is in none."""
        return {home: other_folders(home) for home in self._homes}

    def anywhere(self, name: str) -> Path | None:
        parts = parts_of(name)
        path = (
            self._in((*self._roots, *self._homes), name)
            or self._dropped(parts, name)
            or self._in_other_folders(name)
        )
        # The sheet may ask for mole.svg, when the designer has dropped mole.png for it.
        if not path and parts and parts[-1].lower().endswith(PICTURE_SUFFIXES):
            return self._dropped((*parts[:-1], parts[-1].rpartition(".")[0]), name)
        return path

    def at_home(self, name: str) -> Path | None:
        return self._in(self._homes, name) or self._in_other_folders(name)

    def _in(self, roots: Sequence[Path], name: str) -> Path | None:
        parts = parts_of(name)
        for root in roots:
            for folder in ((), *((each,) for each in ART_FOLDERS)):
                if path := self._picture(root, (*folder, *parts)):
                    return inside(path, root, name)
        return None

    def _in_other_folders(self, name: str) -> Path | None:
        for home, folders in self.other_folders.items():
            found = [path for each in folders if (path := self._picture(each, parts_of(name)))]
            if len(found) == 1:
                return inside(found[0], home, name)
        return None

    def _dropped(self, parts: Sequence[str], name: str) -> Path | None:
        """What is dropped on the page lies anywhere in layouts/art/. The most alike path wins."""
        for start in range(len(parts) if self._roots else 0):
            # For villains/knight.png, heroes/knight.png will not do.
            is_bare_name = 0 < start == len(parts) - 1
            folders = self._art_folders[:1] if is_bare_name else self._art_folders
            found = [path for each in folders if (path := self._picture(each, parts[start:]))]
            if found:
                is_clear = len(found) == 1 or found[0].parent == folders[0]
                return inside(found[0], self._roots[0], name) if is_clear else None
        return None

    @cached_property
    def _art_folders(self) -> list[Path]:
        art = self._roots[0] / "art"
        return [art, *sorted(each for each in art.rglob("[!.]*") if each.is_dir())]

    def _picture(self, root: Path, parts: Sequence[str]) -> Path | None:
        folder = root
        for part in parts[:-1]:
            inner = [path for path in self._entries(folder, part) if path.is_dir()]
            if not inner:
                return None
            folder = inner[0]
        for name in (parts[-1] + suffix for suffix in ("", *PICTURE_SUFFIXES) if parts):
            found = [p for p in self._entries(folder, name) if p.suffix.lower() in PICTURE_SUFFIXES]
            if len(found) == 1 and is_file(found[0]):
                return found[0]
        return None

    def _entries(self, folder: Path, name: str) -> list[Path]:
        """Returns those that are spelt just so, or else those in another case or spacing."""
        if folder not in self._listings:
            listing = self._listings[folder] = {}
            for path in sorted(folder.glob("[!.]*")):
                listing.setdefault(spelling(path.name), []).append(path)
        alike = self._listings[folder].get(spelling(name), [])
        return [path for path in alike if path.name == name] or alike
