"""Reading back the card data that a cardgen PDF carries."""

from pathlib import Path

from cardgen.files import cannot_read, display_path
from cardgen.play.printing import Printing, from_json
from cardgen.problems import Place, ProblemError

ATTACHMENT = "cardgen.json"
_MOST_BYTES = 100_000_000


def read_printing(path: Path) -> Printing:
    import pypdfium2

    place = Place(display_path(path))
    try:
        with path.open("rb") as file, pypdfium2.PdfDocument(file) as pdf:
            attached = (pdf.get_attachment(n) for n in range(pdf.count_attachments()))
            data = [bytes(each.get_data()) for each in attached if each.get_name() == ATTACHMENT]
    except OSError as error:
        raise cannot_read(path, error) from error
    except pypdfium2.PdfiumError as error:
        message = f"{path.name} is damaged, password-protected or not a PDF"
        raise ProblemError(message, place, "use the PDF that cardgen wrote") from error
    if not data:
        raise ProblemError(
            f"{path.name} carries no card data",
            place,
            'use the PDF as cardgen wrote it; "Print to PDF" and some editors drop the data',
        )
    if len(data[0]) > _MOST_BYTES:
        message = f"its card data is larger than the limit of {_MOST_BYTES // 10**6} MB"
        raise ProblemError(message, place, "use the PDF of one deck")
    return from_json(data[0], place)
