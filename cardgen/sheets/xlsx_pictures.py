"""The pictures of an .xlsx sheet: those that float over cells, and those placed in them."""

import posixpath
from collections.abc import Callable
from typing import Any, Protocol

from cardgen.sheets.pasted import Floating, under_middle

Element = Any
_EMU_PER_POINT = 12_700
_POINTS_PER_LETTER, _USUAL_COLUMN, _USUAL_ROW = 5.25, 9.14, 15.0
_MOST_SPANNED = 200


class Package(Protocol):
    def has(self, part: str) -> bool: ...

    def read(self, part: str) -> bytes: ...

    def xml(self, part: str) -> Element: ...


def _links(package: Package, part: str) -> dict[str, tuple[str, str]]:
    """The kind and the name of each part in the file that this one refers to."""
    folder, name = posixpath.split(part)
    listing, links = f"{folder}/_rels/{name}.rels", {}
    for link in package.xml(listing) if package.has(listing) else ():
        target = posixpath.normpath(posixpath.join("/", folder, link.get("Target", ""))).lstrip("/")
        if package.has(target):
            links[link.get("Id")] = (link.get("Type", "").rpartition("/")[2], target)
    return links


def _linked(element: Element, attribute: str, links: dict[str, tuple[str, str]]) -> str | None:
    named = (value for name, value in element.items() if name.endswith(f"}}{attribute}"))
    return links.get(next(named, ""), (None, None))[1]


def floating_pictures(package: Package, part: str) -> list[Floating]:
    drawings = [name for kind, name in _links(package, part).values() if kind == "drawing"]
    if not drawings:
        return []
    found, (heights, widths) = [], _sizes(package.xml(part))
    for drawing in drawings:
        links = _links(package, drawing)
        for anchor in package.xml(drawing).iter("{*}twoCellAnchor", "{*}oneCellAnchor"):
            blip = anchor.find("{*}pic//{*}blip")
            if blip is not None and (picture := _linked(blip, "embed", links)):
                at = _middle(anchor, "row", "cy", heights), _middle(anchor, "col", "cx", widths)
                found.append(Floating(*at, package.read(picture), _is_altered(anchor)))
    return found


def _is_altered(anchor: Element) -> bool:
    values = (value for each in anchor.iter("{*}srcRect", "{*}xfrm") for value in each.values())
    return any(value not in ("0", "false") for value in values)


def _sizes(sheet: Element) -> tuple[Callable[[int], float], Callable[[int], float]]:
    """Of each row and each column, counted from 1, in points."""
    usual: Element = next(sheet.iter("{*}sheetFormatPr"), {})
    rows = {row.get("r"): row.get("ht") for row in sheet.iter("{*}row")}
    columns = [(int(c.get("min")), int(c.get("max")), c.get("width")) for c in sheet.iter("{*}col")]

    def height(row: int) -> float:
        return float(rows.get(str(row)) or usual.get("defaultRowHeight") or _USUAL_ROW)

    def width(column: int) -> float:
        own = next((width for first, last, width in columns if first <= column <= last), None)
        return float(own or usual.get("defaultColWidth") or _USUAL_COLUMN) * _POINTS_PER_LETTER

    return height, width


def _middle(anchor: Element, axis: str, extent: str, size_of: Callable[[int], float]) -> int:
    def corner(name: str) -> tuple[int, float]:
        number, offset = (
            int(anchor.findtext(f"{{*}}{name}/{{*}}{axis}{end}")) for end in ("", "Off")
        )
        return number + 1, offset / _EMU_PER_POINT

    first, start = corner("from")
    if anchor.find("{*}to") is None:
        end = start + int(anchor.find("{*}ext").get(extent)) / _EMU_PER_POINT
    else:
        last, offset = corner("to")
        end = sum(map(size_of, range(first, min(last, first + _MOST_SPANNED)))) + offset
    return under_middle(first, start, end, size_of(first))


def placed_pictures(package: Package) -> dict[str, str]:
    """The part that holds the picture for each value of a cell's `vm`, which Excel gives it."""
    names = ("metadata", "richData/rdrichvalue", "richData/rdrichvaluestructure")
    parts, listing = [f"xl/{name}.xml" for name in names], "xl/richData/richValueRel.xml"
    if not all(map(package.has, (*parts, listing))):
        return {}
    metadata, values, structures = map(package.xml, parts)
    links = _links(package, listing)
    pictures = [_linked(link, "id", links) for link in package.xml(listing)]
    indexes = metadata.findall("{*}futureMetadata[@name='XLRICHVALUE']//{*}rvb")
    found = {}
    for number, record in enumerate(metadata.iterfind("{*}valueMetadata/{*}bk/{*}rc"), 1):
        value = values[int(indexes[int(record.get("v"))].get("i"))]
        keys = [key.get("n") for key in structures[int(value.get("s"))]]
        fields = dict(zip(keys, value.iterfind("{*}v"), strict=False))
        if (own := fields.get("_rvRel:LocalImageIdentifier")) is not None:
            found[str(number)] = pictures[int(own.text)] or ""
    return found
