"""The parts of an .xlsx file, and the links that lead from one to another."""

import posixpath
from typing import Any, Protocol

Element = Any
_USUAL_MAIN_PART = "xl/workbook.xml"


class OtherDocumentError(Exception):
    """The file is an Office document, but not a workbook."""


class Package(Protocol):
    def has(self, part: str) -> bool: ...

    def read(self, part: str) -> bytes: ...

    def xml(self, part: str) -> Element: ...


def links(package: Package, part: str) -> dict[str, tuple[str, str]]:
    """Returns the kind and the name of each part that this one refers to, by the link's ID."""
    folder, name = posixpath.split(part)
    listing, found = posixpath.join(folder, "_rels", f"{name}.rels"), {}
    for link in package.xml(listing) if package.has(listing) else ():
        target = posixpath.join("/", folder, link.get("Target", "").replace("\\", "/"))
        kind = link.get("Type", "").rpartition("/")[2]
        found[link.get("Id")] = (kind, posixpath.normpath(target).lstrip("/"))
    return found


def main_part(package: Package) -> str:
    main = dict(links(package, "").values()).get("officeDocument", "")
    if package.has(main):
        return main
    if package.has(_USUAL_MAIN_PART):
        return _USUAL_MAIN_PART
    raise OtherDocumentError
