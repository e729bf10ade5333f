"""Putting content on a ReportLab canvas. What appears twice is stored once, as a form."""

import re
from collections.abc import Callable, Iterable
from functools import cache, partial

from reportlab.pdfbase.pdfdoc import BasicFonts, PDFObjectReference, xObjectName
from reportlab.pdfgen.canvas import Canvas

from cardgen.layout.assets.art import Art
from cardgen.press.content import Content, Gap, Opacity, UsedArt, UsedFont, Words, uses_in
from cardgen.press.pdf_fonts import EmbeddedFont
from cardgen.press.pdf_images import image_objects
from cardgen.press.pdf_streams import PackedStream, packed
from cardgen.press.quality import Quality

_FAR = 5000
_FORM = b"/Type /XObject /Subtype /Form /BBox [%d %d %d %d]" % (-_FAR, -_FAR, _FAR, _FAR)
_COST_OF_A_FORM = 1000
"""It takes about as much space, once packed, as so many characters of operators."""
_CALL = "\0"
"""Stands on both sides of the number of something that only ReportLab can draw."""
_FORM_USE = re.compile(rf"/{re.escape(xObjectName(''))}([0-9]+) Do")


class _Operators(dict[Gap, str]):
    """Those for each gap, made when it is first met."""

    def __init__(self, make: Callable[[Gap], str]) -> None:
        self._make = make

    def __missing__(self, gap: Gap) -> str:
        operators = self[gap] = self._make(gap)
        return operators


class Painter:
    def __init__(
        self, canvas: Canvas, unused_font: str, pages: Iterable[Content], quality: Quality
    ) -> None:
        self._canvas, self._document = canvas, canvas._doc
        self._unused_font = unused_font
        self._all_fonts = PDFObjectReference(BasicFonts).format(self._document)
        self._entry_for = cache(self._entry)
        self._document.xobjDict = self._dictionary_of
        self._fonts: dict[UsedFont, EmbeddedFont] = {}
        self._embedded: list[EmbeddedFont] = []
        self._operators = _Operators(self._operators_for)
        self._calls: list[Callable[[], None]] = []
        self._form_count = 0
        self._pictures: dict[str, str] = {}
        self._uses = uses_in(pages)
        pictures = (gap for gap in self._uses if type(gap) is UsedArt and gap.art.vector is None)
        widest = {each.digest: each for each in sorted(pictures, key=lambda each: each.width)}
        self._images = image_objects({each.art: each.width for each in widest.values()}, quality)

    def draw(self, content: Content) -> None:
        self._write(self._filled(content))

    def embed_fonts(self) -> None:
        """Comes after the last page, when every glyph is known."""
        resources = self._document.idToObject[BasicFonts].dict
        resources |= {font.name: font.pdf_object() for font in self._embedded}

    def _dictionary_of(self, forms: Iterable[str]) -> bytes:
        """Takes the place of ReportLab's own, which spells each name out again for each page."""
        return b"<< %s >>" % b" ".join(map(self._entry_for, dict.fromkeys(forms)))

    def _entry(self, form: str) -> bytes:
        name = xObjectName(form)
        return b"/%s %s" % (name.encode(), PDFObjectReference(name).format(self._document))

    def _filled(self, content: Content) -> str:
        return content.operators % tuple(map(self._operators.__getitem__, content.gaps))

    def _write(self, operators: str) -> None:
        self._canvas._formsinuse += _FORM_USE.findall(operators)
        for index, part in enumerate(operators.split(_CALL)):
            if index % 2:
                self._calls[int(part)]()
            else:
                self._canvas.addLiteral(part)

    def _operators_for(self, gap: Gap) -> str:
        if type(gap) is Words:
            return self._words(gap)
        if type(gap) is Content:
            operators = self._filled(gap)
            is_repeated = (self._uses[gap] - 1) * len(operators) > _COST_OF_A_FORM
            if gap.is_form or (is_repeated and not gap.needs_page):
                return self._form(operators)
            return operators
        if type(gap) is UsedArt:
            return self._picture(gap.art)
        assert type(gap) is Opacity
        return self._call(partial(self._set_opacity, gap.level))

    def _call(self, draw: Callable[[], None]) -> str:
        self._calls.append(draw)
        return f"{_CALL}{len(self._calls) - 1}{_CALL}"

    def _form(self, operators: str) -> str:
        """Stores operators that need nothing from ReportLab, whose own forms are slow to write."""
        name, uses = xObjectName(self._new_name()), _FORM_USE.findall(operators)
        resources = b"/Font %s /XObject %s" % (self._all_fonts, self._dictionary_of(uses))
        entries = b"%s /Resources << %s >>" % (_FORM, resources)
        self._document.Reference(PackedStream(packed(operators.encode()), entries), name)
        return f"/{name} Do"

    def _drawn_form(self, draw: Callable[[], None]) -> str:
        name = self._new_name()
        self._canvas.beginForm(name, -_FAR, -_FAR, _FAR, _FAR)
        draw()
        self._canvas.endForm()
        return f"/{xObjectName(name)} Do"

    def _new_name(self) -> str:
        self._form_count += 1
        return str(self._form_count)

    def _words(self, words: Words) -> str:
        font = self._fonts.get(words.font)
        if font is None or font.is_full:
            font = EmbeddedFont(words.font.font, f"T{len(self._embedded)}")
            self._fonts[words.font] = font
            self._embedded.append(font)
        return f"/{font.name} {words.size} Tf [{font.shown(words)}] TJ"

    def _set_opacity(self, level: float | None) -> None:
        if level is None:
            self._canvas.restoreState()
            return
        self._canvas.saveState()
        self._canvas.setFillAlpha(level)
        self._canvas.setStrokeAlpha(level)

    def _picture(self, art: Art) -> str:
        if art.needs_page:
            return self._call(partial(self._vector, art))
        if art.digest not in self._pictures:
            self._pictures[art.digest] = self._stored(art)
        return self._pictures[art.digest]

    def _stored(self, art: Art) -> str:
        if art.vector is not None:
            return self._drawn_form(partial(self._vector, art))
        name = xObjectName(self._new_name())
        self._document.Reference(self._images.pop(art.digest), name)
        return f"/{name} Do"

    def _vector(self, art: Art) -> None:
        """Draws it into the unit square."""
        from reportlab.graphics import renderPDF, shapes

        # Its default font would otherwise be listed in the PDF, unused and not embedded.
        shapes.STATE_DEFAULTS["fontName"] = self._unused_font
        self._canvas.addLiteral(
            f"0 0 1 1 re W n {1 / art.vector.width:.9f} 0 0 {1 / art.vector.height:.9f} 0 0 cm"
        )
        renderPDF.draw(art.vector, self._canvas, 0, 0)
