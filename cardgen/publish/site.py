"""Building a game's site. Nothing is written unless all of it can be."""

import base64
import hashlib
import io
import json
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from jinja2 import FileSystemLoader

import cardgen.referee.browser
from cardgen.decks.memory import first_name
from cardgen.decks.workbook import rules_to_play
from cardgen.files import write_folder
from cardgen.layout.shapes import Face
from cardgen.names import normalised
from cardgen.play.game import AnyGame
from cardgen.press.printer import A4, LETTER, Paper, Printer
from cardgen.press.raster import picture_of
from cardgen.printing.exporters.pdf import PdfExporter
from cardgen.printing.online_table import FOLDER, saved_object
from cardgen.printing.options import BuildOptions, Result
from cardgen.printing.proofs import GameProof, boxes_of
from cardgen.printing.rulebook.source import rulebook_of
from cardgen.progress import Progress
from cardgen.publish.npm import library_files
from cardgen.publish.referee_files import files_in, look_files, referee_files
from cardgen.publish.rulebook_page import RulebookPage
from cardgen.publish.rules_page import blocks_of
from cardgen.record.recorded_cards import recorded_cards
from cardgen.record.records import Purpose, Records
from cardgen.referee.game_pages import rules_and_pages
from cardgen.resources import icon_character, icon_characters
from cardgen.web.templates import page_templates

_HERE = Path(__file__).parent
_FANNED = 5
_TABLE = "table.json"
_CARD_PIXELS, _PAGE_PIXELS = 560, 1500


class _Kit(NamedTuple):
    file: str
    paper: Paper
    low_ink: bool
    megabytes: float


class _SiteKit(PdfExporter):
    purpose = Purpose.SITE


def write_site(
    game: GameProof,
    low_ink: GameProof,
    out: Path,
    records: Records,
    workbooks: Collection[str],
    progress: Progress,
) -> Result:
    """`workbooks` are the names that the project's prints are recorded under."""
    result, folder = Result(), out / game.name / "site"
    rules = rules_to_play(game.game)
    refereed = rules if rules and rules.pages else None
    if refereed:
        library_files()  # first, as it is the likeliest to fail
    files, kits = {}, []
    for proof in (low_ink, game):
        for paper in (LETTER, A4):
            printer = Printer(paper, low_ink=proof is low_ink)
            writer = _SiteKit(proof, BuildOptions(folder, out, printer=printer), records, progress)
            name = f"kit-{paper.name.lower()}{'-low-ink' * printer.low_ink}.pdf"
            files[name], printing = writer.whole_kit()
            kits.append(_Kit(name, paper, printer.low_ink, len(files[name]) / 1e6))
            result += writer.result
    files |= _table_files(game, progress) if game.game.address else {}
    pages = _pages(game, refereed, kits)
    if refereed:
        name = first_name(game.path.stem, game.game.former_names)
        printed = {c.code: c for c in recorded_cards(records, refereed, name, workbooks).cards}
        own = referee_files(refereed, printing, [printed[code] for code in sorted(printed)])
        pages |= {f"referee/{name}": data for name, data in own.items()}
        # Last, so that a phone never takes an update that is half there.
        pages["service-worker.js"] = _service_worker(pages)
    # Without this, GitHub Pages would put the site through Jekyll.
    write_folder(folder, {".nojekyll": b"", **files, **pages}.items())
    return result + Result(sites=[folder])


def _table_files(game: GameProof, progress: Progress) -> dict[str, bytes]:
    decks, home = [(deck, deck.proofs) for deck in game.decks], f"{game.game.address}{FOLDER}/"
    saved = saved_object(game.game, decks, lambda file: home + file, True)
    files = dict(saved.pictures.files(progress)) | {_TABLE: saved.saved(game.game.title)}
    return {f"{FOLDER}/{name}": data for name, data in files.items()}


def _pages(game: GameProof, refereed: AnyGame | None, kits: Sequence[_Kit]) -> dict[str, bytes]:
    secret = rules_and_pages(refereed).pages.secret_decks if refereed else {}
    decks = [d for d in game.decks if len(d.proofs) > 1 and d.deck.table]
    shown = [deck.proofs for deck in decks if deck.deck.name not in secret]
    shown = [proofs for proofs in shown if not proofs[0].piece.outline.is_shaped]
    spread = (proofs[n * len(proofs) // _FANNED] for n in range(_FANNED) for proofs in shown)
    cards = list({proof.printed.look: proof.piece.front for proof in spread}.values())[:_FANNED]
    wanted = refereed.rules_deck if refereed else "rules"
    sheet = next((d for d in game.decks if normalised(d.deck.name) == wanted and d.proofs), None)
    sheet = sheet if sheet and sheet.proofs[0].part.is_sheet else None
    roots = boxes_of(game, sheet, sheet.proofs[0]) if sheet else []
    fronts = {
        f"pictures/card-{n}.jpg": _picture(face, _CARD_PIXELS) for n, face in enumerate(cards)
    }
    sheets = {
        f"pictures/rules-{n}.jpg": _picture(face, _PAGE_PIXELS)
        for n, face in enumerate(sheet.proofs[0].piece.faces if sheet else (), 1)
    }
    books = (RulebookPage(own, game) for d in game.decks if (own := rulebook_of(d.deck)))
    book = next(books, None)
    variables = {
        "book": book,
        "table": f"{FOLDER}/{_TABLE}" * bool(game.game.address),
        "title": game.game.title,
        "edition": game.edition,
        "kits": kits[::-1],
        "cards": list(fronts),
        "decks": [(d.deck.title, len(d.proofs) * (d in decks)) for d in game.decks if d.proofs],
        "needs": game.game.needs,
        "has_referee": bool(refereed),
        "blocks": [block for root in roots for block in blocks_of(root, game.game.title)],
        "sheets": list(sheets),
    }
    templates = page_templates(FileSystemLoader(_HERE / "templates"), icon_character)
    names = ["index.html", *["rules.html"] * bool(sheet), *["rulebook.html"] * bool(book)]
    html = {name: templates.get_template(name).render(variables) for name in names}
    icons = set("".join(html.values())) & set(icon_characters().values())
    return {
        **{name: text.encode() for name, text in html.items()},
        **fronts,
        **sheets,
        **(book.files if book else {}),
        **look_files(icons),
        **files_in(_HERE / "static", "common"),
    }


def _picture(face: Face, longest: int) -> bytes:
    picture = picture_of(face, longest / max(face.width, face.height))
    picture.save(data := io.BytesIO(), "JPEG", quality=82)
    return data.getvalue()


def _service_worker(files: Mapping[str, bytes]) -> bytes:
    hashes = {
        name.removesuffix(
            "index.html"
        ): f"sha256-{base64.b64encode(hashlib.sha256(data).digest()).decode()}"
        for name, data in sorted(files.items())
    }
    script = Path(cardgen.referee.browser.__file__).with_name("service-worker.js")
    return f"const FILES = {json.dumps(hashes, indent=1)};\n\n".encode() + script.read_bytes()
