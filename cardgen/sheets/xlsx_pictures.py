"""The pictures of an .xlsx sheet: those that float over cells, and those placed in them."""

from collections.abc import Callable

from cardgen.sheets.pasted import Floating, under_middle
from cardgen.sheets.xlsx_parts import Element, Package, links

_EMU_PER_POINT = 12_700
_POINTS_PER_LETTER, _USUAL_COLUMN, _USUAL_ROW = 5.25, 9.14, 15.0
_MOST_SPANNED = 200


def _present(package: Package, part: str) -> dict[str, tuple[str, str]]:
    linked = links(package, part) if package.has(part) else {}
    return {key: link for key, link in linked.items() if package.has(link[1])}


def _linked(element: Element, attribute: str, parts: dict[str, tuple[str, str]]) -> str | None:
    named = (value for name, value in element.items() if name.endswith(f"}}{attribute}"))
    return parts.get(next(named, ""), (None, None))[1]


def floating_pictures(package: Package, part: str) -> list[Floating]:
    drawings = [name for kind, name in _present(package, part).values() if kind == "drawing"]
    if not drawings:
        return []
    found, (heights, widths) = [], _sizes(package.xml(part))
    for drawing in drawings:
        parts = _present(package, drawing)
        for anchor in package.xml(drawing).iter("{*}twoCellAnchor", "{*}oneCellAnchor"):
            blip = anchor.find("{*}pic//{*}blip")
            if blip is not None and (picture := _linked(blip, "embed", parts)):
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


def placed_pictures(package: Package, folder: str) -> dict[str, str]:
    """Returns the part that holds the picture for each value of a cell's `vm`.

    Excel gives that to a picture that is placed in the cell, and to one that IMAGE has fetched.
    """
    names = ("metadata", "richData/rdrichvalue", "richData/rdrichvaluestructure")
    parts = [f"{folder}/{name}.xml" for name in names]
    if not all(map(package.has, parts)):
        return {}
    metadata, values, structures = map(package.xml, parts)
    pictures = {
        "_rvRel:LocalImageIdentifier": _listed(package, f"{folder}/richData/richValueRel.xml", "."),
        "WebImageIdentifier": _listed(
            package, f"{folder}/richData/rdRichValueWebImage.xml", "{*}blip"
        ),
    }
    indexes = metadata.findall("{*}futureMetadata[@name='XLRICHVALUE']//{*}rvb")
    found = {}
    for number, record in enumerate(metadata.iterfind("{*}valueMetadata/{*}bk/{*}rc"), 1):
        value = values[int(indexes[int(record.get("v"))].get("i"))]
        keys = [key.get("n") for key in structures[int(value.get("s"))]]
        for key, field in zip(keys, value.iterfind("{*}v"), strict=False):
            if key in pictures:
                found[str(number)] = pictures[key].get(int(field.text), "")
    return found


def _listed(package: Package, listing: str, path: str) -> dict[int, str]:
    """Returns the picture of each entry, whose link is on the element at this path."""
    parts = _present(package, listing)
    entries = (entry.find(path) for entry in package.xml(listing)) if parts else ()
    return {
        index: _linked(entry, "id", parts) or ""
        for index, entry in enumerate(entries)
        if entry is not None
    }


def wps_pictures(package: Package, folder: str) -> dict[str, str]:
    """Returns the part that holds each picture that WPS Office's DISPIMG names."""
    listing = f"{folder}/cellimages.xml"
    parts, found = _present(package, listing), {}
    for picture in package.xml(listing).iter("{*}pic") if parts else ():
        name, blip = picture.find(".//{*}cNvPr"), picture.find(".//{*}blip")
        if name is not None and blip is not None:
            found[name.get("name")] = _linked(blip, "embed", parts) or ""
    return found
