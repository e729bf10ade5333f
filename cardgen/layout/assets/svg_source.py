"""An SVG file made to stand alone: sized, with its linked pictures inside it and no other link."""

import base64
import io
import re
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from lxml import etree

from cardgen.layout.assets.folder import LayoutFolder
from cardgen.layout.assets.raster import raster_art
from cardgen.names import quoted
from cardgen.problems import ProblemError

SVG = "{http://www.w3.org/2000/svg}"
MOST_SVG_BYTES = 50_000_000
_DEEPEST, _MOST_LINKS = 3, 50
_PIXELS_IN = {"": 1, "px": 1, "pt": 4 / 3, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
_PIXELS_IN |= {"em": 16}
_LENGTH = re.compile(rf"\s*([0-9]*\.?[0-9]+(?:e[+-]?[0-9]+)?)\s*({'|'.join(_PIXELS_IN)})\s*", re.I)
_VARIABLE = re.compile(r"var\(\s*(--[\w-]+)\s*(?:,\s*((?:[^()]|\([^()]*\))*))?\)")
_DEFINITION = re.compile(r"(--[\w-]+)\s*:\s*([^;}\"]+)")
_EXPORT = "mend that, or export the picture as a PNG"


def refusal(path: Path, cause: str, hint: str = _EXPORT) -> ProblemError:
    return ProblemError(f"{path.name} can't be printed: it has {cause}", hint=hint)


def read_svg(path: Path, folder: LayoutFolder, files: list[Path]) -> Any:
    """Its root, whose width and height are numbers of pixels. `files` gains all that is read."""
    files.append(path)
    if path.stat().st_size > MOST_SVG_BYTES:
        raise refusal(path, f"more than the limit of {MOST_SVG_BYTES // 10**6} MB")
    parser = etree.XMLParser(
        resolve_entities="internal", remove_comments=True, remove_pis=True, huge_tree=True
    )
    try:
        root = etree.fromstring(path.read_bytes(), parser)
    except etree.XMLSyntaxError as error:
        raise refusal(path, f"broken XML ({error.msg})") from error
    if root.tag == "svg":  # as copied out of a web page
        root.set("xmlns", SVG.strip("{}"))
        root = etree.fromstring(etree.tostring(root), parser)
    if root.tag != f"{SVG}svg":
        raise refusal(path, "no <svg> element")
    _resolve_variables(root, path)
    for element in root.iter(f"{SVG}*"):
        is_chosen = element.getparent() is None or element.getparent().tag != f"{SVG}switch"
        if (
            element.tag == f"{SVG}foreignObject"
            and is_chosen
            and "".join(element.itertext()).strip()
        ):
            raise refusal(path, "embedded HTML")
        for name, link in element.items():
            if name.endswith("href") and element.tag != f"{SVG}a":
                element.set(name, _inlined(link.strip(), element.tag, path, folder, files))
    _set_size(root, path)
    return root


def _inlined(link: str, tag: str, path: Path, folder: LayoutFolder, files: list[Path]) -> str:
    if not link or link.startswith("#") or re.match("data:[^,]*,", link):
        return link
    if tag not in (f"{SVG}image", f"{SVG}feImage"):
        raise refusal(path, f"a part from another file, {quoted(link)}", "copy that part into it")
    linked = folder.linked_from(path, unquote(link))
    if linked is None:
        hint = "embed that picture in it, or put the two side by side in the project"
        raise refusal(path, f"a link to {quoted(link)}, which is not in the project", hint)
    if len(files) > _MOST_LINKS or linked == path:
        raise refusal(path, f"a link to itself, or more than {_MOST_LINKS} links")
    if linked.suffix.lower() == ".svg":
        kind, data = "image/svg+xml", etree.tostring(read_svg(linked, folder, files))
    else:
        files.append(linked)
        art, png = raster_art(linked.name, linked.read_bytes), io.BytesIO()
        art.render(int(art.width), int(art.height)).save(png, "PNG", compress_level=1)
        kind, data = "image/png", png.getvalue()
    return f"data:{kind};base64,{base64.b64encode(data).decode()}"


def _resolve_variables(root: Any, path: Path) -> None:
    """Neither renderer knows CSS variables. Each takes its last value in the file."""
    styles = [*root.iter(f"{SVG}style")]
    written = [*(each.text or "" for each in styles), *root.xpath("//@style")]
    values = dict(_DEFINITION.findall(";".join(written)))
    room = MOST_SVG_BYTES

    def value_of(use: re.Match[str]) -> str:
        nonlocal room
        value = (values.get(use[1]) or use[2] or "").strip()
        if (room := room - len(value)) < 0:
            raise refusal(path, f"variables that grow past {MOST_SVG_BYTES // 10**6} MB")
        return value

    def resolved(text: str) -> str:
        for _ in range(_DEEPEST):
            text = _VARIABLE.sub(value_of, text)
        return text

    for style in styles:
        style.text = resolved(style.text or "")
    for value in root.xpath("//@*[contains(., 'var(')]"):
        value.getparent().set(value.attrname, resolved(value))


def _set_size(root: Any, path: Path) -> None:
    width, height = (_pixels(root.get(name, "")) for name in ("width", "height"))
    try:
        *_, across, down = map(float, re.split(r"[\s,]+", root.get("viewBox", "").strip()))
    except ValueError:
        across, down = width or 300, height or 150
        root.set("viewBox", f"0 0 {across} {down}")
    if not 0 < min(across, down) <= max(across, down) < 1e9:
        raise refusal(path, "no size")
    if not (width and height):
        width, height = across, down
    root.set("width", str(width))
    root.set("height", str(height))


def _pixels(length: str) -> float | None:
    given = _LENGTH.fullmatch(length)
    return float(given[1]) * _PIXELS_IN[given[2].lower()] if given else None
