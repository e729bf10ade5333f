"""What the referee answers with. A host turns each into its own kind of response."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

Sheets = dict[str, list[Sequence[object]]]
"""For each sheet of a workbook, its header and rows."""


class Page(NamedTuple):
    template: str
    variables: Mapping[str, object]
    status: int = 200


class Redirect(NamedTuple):
    path: str


class PlainText(NamedTuple):
    text: str


class Json(NamedTuple):
    values: Mapping[str, object]
    """A Page among them is sent as its HTML."""
    status: int = 200


class Spreadsheet(NamedTuple):
    file_name: str
    sheets: Sheets


class TextFile(NamedTuple):
    file_name: str
    text: str


View = Page | Redirect | PlainText | Json | Spreadsheet | TextFile
