"""An SVG as art. It stays a vector only if that is seen to look as a real SVG renderer draws it."""

import hashlib
import io
import logging
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, lru_cache
from logging.handlers import BufferingHandler
from pathlib import Path
from typing import Any

import resvg_py
from lxml import etree
from PIL import Image, ImageChops, ImageFilter

from cardgen.layout.assets.art import PDF_LOCK, Art, Pixels
from cardgen.layout.assets.folder import LayoutFolder
from cardgen.layout.assets.fonts import Fonts, script_of
from cardgen.layout.assets.svg_fonts import MONOSPACE, SANS, SERIF, add_stand_ins, stand_in_files
from cardgen.layout.assets.svg_source import SVG, read_svg, refusal

_TRIAL_PIXELS = 320
_MOST_DIFFERENCE = 28
"""Of 255, in any small patch."""
# svglib can't draw these, and the trial picture may be too small to show it.
_NOT_AS_VECTORS = re.compile(
    rb"(filter|mask|marker[\w-]*)\s*[=:]\s*[\"']?(?!none)\w|<image|blend-mode:\s*(?!normal)"
)
_NEWER_CSS = re.compile(
    r"\b(ok)?l(ab|ch)\(|\b(hwb|color|color-mix|light-dark|calc)\(|\b(rgb|hsl)a?\([^(),]*/"
    r"|transform-box|@media|\b(circle|ellipse|inset|polygon|path)\("
    r"|[{;]\s*(r[xy]?|c[xy]|d|rotate|scale|translate)\s*:"
)
_ALIKE = {"GREEK": "LATIN", "CYRILLIC": "LATIN", "HIRAGANA": "CJK", "KATAKANA": "CJK"}
_CURRENT_COLOR = re.compile(rb"currentColor", re.I)
_OWN_COLOR = re.compile(rb"(?<![\w-])color\s*[=:]")
_BLENDS = re.compile(rb"opacity|Gradient|rgba|hsla|#[0-9a-fA-F]{8}\b")


def svg_art(path: Path, folder: LayoutFolder) -> Art:
    files: list[Path] = []
    root = read_svg(path, folder, files)
    digest = hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:24]
    has_text = any("".join(text.itertext()).strip() for text in root.iter(f"{SVG}text"))
    own = Fonts(folder).own if has_text else []
    fonts = tuple(dict.fromkeys(str(face.path) for face in own)) if has_text else None
    cautions = [
        (f"asks for the font {name}, and prints in another", "put that font in layouts/fonts/")
        for name in (add_stand_ins(root, own) if has_text else ())
    ]
    if any("".join(each.itertext()).strip() for each in root.iter(f"{SVG}flowRoot")):
        cure = "in Inkscape, choose Text > Convert to Text"
        cautions.append(("has flowed text, which only Inkscape draws, so it is left out", cure))
    svg = etree.tostring(root)
    return _art(path, svg, digest, fonts, (*cautions, *_undrawn(root)))


def _undrawn(root: Any) -> Iterator[tuple[str, str]]:
    """What a browser draws, and neither renderer does."""
    values = root.xpath("//@*[local-name() != 'href' and local-name() != 'd']")
    css = ";".join([*(each.text or "" for each in root.iter(f"{SVG}style")), *values])
    if found := _NEWER_CSS.search(css):
        fault = f"uses {found[0].strip('{;: ')}, which only browsers draw, so it prints otherwise"
        yield fault, "export it as a plain SVG or a PNG"
    texts = ("".join(text.itertext()) for text in root.iter(f"{SVG}text"))
    scripts = ({_ALIKE.get(s, s) for s in map(script_of, text) if s} for text in texts)
    if any(len(each) > 1 for each in scripts):
        yield "mixes scripts in one text, which may print wrongly", "turn that text into paths"


@lru_cache(maxsize=512)
def _art(
    path: Path,
    svg: bytes,
    digest: str,
    fonts: tuple[str, ...] | None,
    cautions: tuple[tuple[str, str], ...],
) -> Art:
    root = etree.fromstring(svg, etree.XMLParser(huge_tree=True))
    width, height = float(root.get("width")), float(root.get("height"))

    def render(across: int, down: int) -> Pixels:
        scale = max(across / width, down / height)
        drawn = _drawn(
            path, svg, max(1, round(width * scale)), max(1, round(height * scale)), fonts
        )
        return drawn.resize((across, down), Image.Resampling.LANCZOS)

    scale = _TRIAL_PIXELS / max(width, height)
    trial = render(max(1, round(width * scale)), max(1, round(height * scale)))
    vector = None if fonts is not None or _NOT_AS_VECTORS.search(svg) else _vector(svg, trial)
    needs_page = vector is not None and bool(_BLENDS.search(svg))

    @cache
    def in_color(color: str) -> Art:
        colored = _CURRENT_COLOR.sub(color.encode(), svg)
        return _art(path, colored, f"{digest} {color}", fonts, cautions)

    art = Art(path.name, digest, width, height, render, True, vector, needs_page, cautions)
    takes_color = _CURRENT_COLOR.search(svg) and not _OWN_COLOR.search(svg)
    return replace(art, in_color=in_color) if takes_color else art


def _drawn(
    path: Path, svg: bytes, width: int, height: int, fonts: tuple[str, ...] | None
) -> Pixels:
    try:
        png = resvg_py.svg_to_bytes(
            svg.decode(),
            width=width,
            height=height,
            dpi=96,
            skip_system_fonts=fonts is None,
            font_files=None if fonts is None else [*fonts, *stand_in_files()],
            font_family=SERIF,
            serif_family=SERIF,
            sans_serif_family=SANS,
            monospace_family=MONOSPACE,
            languages=["en"],
        )
    except (KeyboardInterrupt, MemoryError):
        raise
    # A panic in the renderer is not an Exception.
    except BaseException as error:
        raise refusal(path, f"a part that can't be drawn ({error})") from error
    return Image.open(io.BytesIO(png)).convert("RGBA")


def _vector(svg: bytes, trial: Pixels) -> Any:
    import pypdfium2
    from reportlab.graphics import renderPDF
    from svglib.svglib import svg2rlg

    # svglib logs what it can't draw and carries on.
    complaints, log = BufferingHandler(10**6), logging.getLogger("svglib")
    complaints.setLevel(logging.WARNING)
    log.addHandler(complaints)
    try:
        with PDF_LOCK:
            root = etree.fromstring(svg, etree.XMLParser(huge_tree=True))
            etree.strip_elements(root, f"{SVG}text", f"{SVG}flowRoot", with_tail=False)
            drawing: Any = svg2rlg(io.BytesIO(etree.tostring(root)))
            with pypdfium2.PdfDocument(renderPDF.drawToString(drawing)) as pdf:
                scale = 3 * trial.width / drawing.width * (1 - 1e-5)
                drawn = pdf[0].render(scale, fill_color=(128, 128, 128, 255)).to_pil()
    # Whatever it can't do, the other renderer does.
    except Exception:
        return None
    finally:
        log.removeHandler(complaints)
    wanted = Image.alpha_composite(Image.new("RGBA", trial.size, "#808080"), trial).convert("RGB")
    got = drawn.convert("RGB").resize(trial.size, Image.Resampling.BOX)
    blurred = (each.filter(ImageFilter.BoxBlur(1.5)) for each in (wanted, got))
    counts = ImageChops.difference(*blurred).histogram()
    levels = [sum(counts[level::256]) for level in range(256)]
    is_exact = not any(levels[_MOST_DIFFERENCE:]) and sum(levels[8:]) < 0.03 * sum(levels)
    return drawing if is_exact and not complaints.buffer else None
