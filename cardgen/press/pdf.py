"""Pages as the bytes of a PDF. The same pages give the same bytes."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache

from reportlab import rl_config
from reportlab.pdfbase import pdfdoc, pdfmetrics, ttfonts
from reportlab.pdfgen.canvas import Canvas

from cardgen.layout.assets.art import PDF_LOCK
from cardgen.layout.assets.picture_cache import on_all_cores
from cardgen.layout.shapes import MM_PER_POINT, credits_for
from cardgen.press.content import content_of
from cardgen.press.pages import PrintedPage
from cardgen.press.painter import Painter
from cardgen.press.pdf_streams import PackedStream, packed
from cardgen.press.printer import Sides
from cardgen.press.quality import Quality
from cardgen.record.attachment import ATTACHMENT
from cardgen.resources import package_file

rl_config.useA85 = 0
_DUPLEX = {Sides.LONG_EDGE: "DuplexFlipLongEdge", Sides.SHORT_EDGE: "DuplexFlipShortEdge"}


@cache
def unused_font() -> str:
    """Starting in a TrueType font keeps Helvetica, which is never embedded, out of the file."""
    # Given a name, ReportLab would load all of urllib to open it.
    with package_file("reportlab", "fonts/Vera.ttf").open("rb") as file:
        pdfmetrics.registerFont(ttfonts.TTFont("unused", file))
    return "unused"


def pdf_bytes(
    pages: Sequence[PrintedPage],
    title: str = "",
    duplex: Sides | None = None,
    card_data: bytes = b"",
    progress: Callable[[Sequence[PrintedPage]], Iterable[PrintedPage]] = iter,
    quality: Quality = Quality.PRINT,
) -> bytes:
    with PDF_LOCK:
        canvas = Canvas(None, invariant=1, pdfVersion=(1, 7), initialFontName=unused_font())
        canvas.setTitle(title)
        canvas.setCreator("cardgen")
        canvas.setAuthor("")
        canvas.setSubject(credits_for(page.drawing for page in pages))
        canvas.setViewerPreference("PrintScaling", "None")
        canvas.setViewerPreference(
            "Duplex", _DUPLEX.get(duplex, "Simplex") if duplex else "Simplex"
        )
        contents = [content_of(page.drawing) for page in progress(pages)]
        painter, scale = Painter(canvas, unused_font(), contents, quality), 1 / MM_PER_POINT
        for number, page in enumerate(pages):
            canvas.setPageSize((page.width * scale, page.height * scale))
            if page.trim:
                x, y, width, height = (length * scale for length in page.trim)
                canvas.setTrimBox((x, y, x + width, y + height))
                canvas.setBleedBox((0, 0, page.width * scale, page.height * scale))
            for index, words in enumerate(page.bookmarks):
                canvas.bookmarkPage(key := f"{number}.{index}")
                canvas.addOutlineEntry(words, key)
            canvas.addLiteral(f"{scale:.8f} 0 0 {-scale:.8f} 0 {page.height * scale:.4f} cm")
            painter.draw(contents[number])
            canvas.showPage()
        painter.embed_fonts()
        _pack(canvas, card_data)
        return bytes(canvas.getpdfdata())


def _pack(canvas: Canvas, card_data: bytes) -> None:
    """Packs the pages, and attaches the data. ReportLab would pack each afresh, on one core."""
    pages = canvas._doc.Pages.pages
    fonts = pdfdoc.PDFObjectReference(pdfdoc.BasicFonts).format(canvas._doc)
    unpacked = [card_data, *(page.stream.encode() for page in pages)]
    attached, *streams = on_all_cores(packed, unpacked, 0)
    for page, stream in zip(pages, streams, strict=True):
        page.Contents = PackedStream(stream)
        page.Trans = page.Rotate = None
        if not (page.ExtGState or page._shadingUsed or page._colorsUsed):
            page.Resources = b"<< /Font %s /XObject %s >>" % (fonts, page.XObjects or b"<< >>")
    if card_data:
        _attach(canvas, PackedStream(attached, b"/Type /EmbeddedFile"))


def _attach(canvas: Canvas, stream: PackedStream) -> None:
    """ReportLab has no call for attachments, so this builds the name tree."""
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
