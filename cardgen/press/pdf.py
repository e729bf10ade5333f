"""Pages as the bytes of a PDF. The same pages give the same bytes."""

import re
from collections.abc import Callable, Iterable, Sequence

from reportlab import rl_config
from reportlab.pdfbase import pdfdoc, pdfmetrics, ttfonts
from reportlab.pdfgen.canvas import Canvas

from cardgen.layout.assets.art import PDF_LOCK
from cardgen.layout.assets.fonts import TYPED_AS, bundled_font
from cardgen.layout.shapes import MM_PER_POINT
from cardgen.press.pages import PrintedPage
from cardgen.press.painter import Painter
from cardgen.press.printer import Sides
from cardgen.record.attachment import ATTACHMENT
from cardgen.resources import fira_file

rl_config.useA85 = 0
_DUPLEX = {Sides.LONG_EDGE: "DuplexFlipLongEdge", Sides.SHORT_EDGE: "DuplexFlipShortEdge"}
_reportlabs_map = ttfonts.makeToUnicodeCMap


def _utf16(code: int) -> str:
    return f"<{TYPED_AS.get(code, chr(code)).encode('utf-16-be').hex()}>"


def _character_map(font: str, subset: list[int]) -> str:
    """ReportLab writes emoji in five digits where PDF wants UTF-16, so they would copy wrong."""
    return re.sub(
        "<([0-9A-F]{5,6})>",
        lambda match: _utf16(int(match[1], 16)),
        _reportlabs_map(font, subset),
    )


ttfonts.makeToUnicodeCMap = _character_map


def pdf_bytes(
    pages: Sequence[PrintedPage],
    title: str = "",
    duplex: Sides | None = None,
    card_data: bytes = b"",
    progress: Callable[[Sequence[PrintedPage]], Iterable[PrintedPage]] = iter,
) -> bytes:
    with PDF_LOCK:
        # Starting in one of our fonts keeps Helvetica, which is never embedded, out of the file.
        font = bundled_font(fira_file("medium"))
        pdfmetrics.registerFont(font.truetype)
        canvas = Canvas(None, invariant=1, pdfVersion=(1, 7), initialFontName=font.name)
        canvas.setTitle(title)
        canvas.setCreator("cardgen")
        canvas.setAuthor("")
        canvas.setSubject("")
        canvas.setViewerPreference("PrintScaling", "None")
        canvas.setViewerPreference(
            "Duplex", _DUPLEX.get(duplex, "Simplex") if duplex else "Simplex"
        )
        painter, scale = Painter(canvas, font, (page.drawing for page in pages)), 1 / MM_PER_POINT
        for number, page in enumerate(progress(pages)):
            canvas.setPageSize((page.width * scale, page.height * scale))
            if page.bookmark:
                canvas.bookmarkPage(str(number))
                canvas.addOutlineEntry(page.bookmark, str(number))
            canvas.addLiteral(f"{scale:.8f} 0 0 {-scale:.8f} 0 {page.height * scale:.4f} cm")
            painter.draw(page.drawing)
            canvas.showPage()
        if card_data:
            _attach(canvas, card_data)
        return bytes(canvas.getpdfdata())


def _attach(canvas: Canvas, data: bytes) -> None:
    """ReportLab has no call for attachments, so this builds the name tree."""
    kind = pdfdoc.PDFDictionary({"Type": pdfdoc.PDFName("EmbeddedFile")})
    stream = pdfdoc.PDFStream(kind, data, [pdfdoc.PDFZCompress])
    name = pdfdoc.PDFString(ATTACHMENT)
    file = {
        "Type": pdfdoc.PDFName("Filespec"),
        "F": name,
        "UF": name,
        "EF": pdfdoc.PDFDictionary({"F": stream}),
    }
    names = pdfdoc.PDFArray([name, pdfdoc.PDFDictionary(file)])
    tree = pdfdoc.PDFDictionary({"EmbeddedFiles": pdfdoc.PDFDictionary({"Names": names})})
    canvas.setCatalogEntry("Names", tree)
