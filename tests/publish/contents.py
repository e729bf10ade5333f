"""All that can be got out of a site: its bytes, its PDFs' words, and its pictures' pixels."""

import io
import json
import zipfile
from pathlib import Path

from PIL import Image
from pypdfium2 import PdfDocument, raw

from tests.support import cardgen, text_of


def publish(*options):
    result = cardgen("publish", *options, "--json")
    assert result.errors == []
    result.site = Path(result.json["sites"][0])
    return result


def files_of(site):
    return sorted(path for path in Path(site).rglob("*") if path.is_file())


def unzipped(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def all_bytes(site):
    """With the files' names, and what is packed in archives and in PDFs."""
    for path in files_of(site):
        yield str(path.relative_to(site)).encode()
        yield (data := path.read_bytes())
        if path.name == "referee.zip":
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                yield archive.read("game.json")
        elif path.suffix == ".vtt":
            yield from unzipped(path).values()
        elif path.suffix == ".pdf":
            yield text_of(path).encode()
            with PdfDocument(path) as pdf:
                for number in range(pdf.count_attachments()):
                    yield bytes(pdf.get_attachment(number).get_data())


def words_found(site, words):
    everything = b"\n".join(all_bytes(site)).lower()
    return {word for word in words if word.lower().encode() in everything}


def all_pictures(site):
    for path in files_of(site):
        if path.suffix in (".png", ".jpg", ".webp"):
            yield Image.open(path).convert("RGB")
        elif path.suffix == ".vtt":
            pictures = (data for name, data in unzipped(path).items() if "assets/" in name)
            yield from (Image.open(io.BytesIO(data)).convert("RGB") for data in pictures)
        elif path.suffix == ".pdf":
            with PdfDocument(path) as pdf:
                for page in pdf:
                    for image in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE]):
                        yield image.get_bitmap().to_pil().convert("RGB")


def colors_found(site, colors):
    """Those that fill a patch of some picture."""
    found = set()
    for picture in all_pictures(site):
        small = picture.reduce(4)
        for _, seen in small.getcolors(small.width * small.height):
            found |= {
                c for c in colors if max(abs(a - b) for a, b in zip(c, seen, strict=True)) < 8
            }
    return found


def referees_data(site):
    with zipfile.ZipFile(Path(site, "referee/referee.zip")) as archive:
        return json.loads(archive.read("game.json"))
