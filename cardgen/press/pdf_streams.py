"""A PDF's streams, packed here so that those which a rebuild repeats are packed only once."""

import zlib
from functools import lru_cache

from reportlab.pdfbase.pdfdoc import PDFObject

_EFFORT = 3
"""The next level takes half as long again, for a twentieth less."""


@lru_cache(maxsize=2048)
def packed(data: bytes) -> bytes:
    return zlib.compress(data, _EFFORT)


class PackedStream(PDFObject):  # type: ignore[misc]
    __RefOnly__ = 1

    def __init__(self, data: bytes, entries: bytes = b"") -> None:
        self._data, self._entries = data, entries

    def format(self, _document: object) -> bytes:
        dictionary = b"<< %s /Filter /FlateDecode /Length %d >>" % (self._entries, len(self._data))
        return b"%s\nstream\n%s\nendstream\n" % (dictionary, self._data)
