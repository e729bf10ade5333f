"""One exporter for each format. Each turns a plan of what to print into files."""

from typing import TYPE_CHECKING

from cardgen.printing.options import Format

if TYPE_CHECKING:
    from cardgen.printing.exporters.exporter import Exporter


def exporter_for(format: Format) -> "type[Exporter]":
    """Each is imported only when it is used, so that a build starts quickly."""
    match format:
        case Format.PDF:
            from cardgen.printing.exporters.pdf import PdfExporter

            return PdfExporter
        case Format.PAGES:
            from cardgen.printing.exporters.pages import PagesExporter

            return PagesExporter
        case Format.PNG:
            from cardgen.printing.exporters.png import PngExporter

            return PngExporter
        case Format.TTS:
            from cardgen.printing.exporters.tabletop import TabletopExporter

            return TabletopExporter
        case Format.VTT:
            from cardgen.printing.exporters.vtt import VttExporter

            return VttExporter
