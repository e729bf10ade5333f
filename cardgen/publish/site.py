"""Building a game's site. Nothing is written unless all of it can be."""

import base64
import hashlib
import io
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from jinja2 import FileSystemLoader

import cardgen.referee.browser
from cardgen.decks.model import GameData
from cardgen.decks.workbook import DeckOptions
from cardgen.files import display_path, write_folder
from cardgen.layout.shapes import Face
from cardgen.names import normalised
from cardgen.play.game import AnyGame
from cardgen.press.printer import A4, LETTER, Paper, Printer
from cardgen.press.raster import picture_of
from cardgen.printing.online_table import FOLDER, saved_object
from cardgen.printing.options import BuildOptions
from cardgen.printing.output import OutputWriter
from cardgen.printing.pipeline import check
from cardgen.printing.proofs import GameProof, boxes_of
from cardgen.problems import Place, Problem, has_errors, merge_problems, warning
from cardgen.progress import Progress
from cardgen.project.card_index import recorded_cards
from cardgen.project.folder import Project
from cardgen.project.workbooks import rules_to_play
from cardgen.publish.npm import library_files
from cardgen.publish.referee_files import files_in, look_files, referee_files
from cardgen.publish.rulebook_page import RulebookPage
from cardgen.publish.rules_page import blocks_of
from cardgen.referee.game_pages import rules_and_pages
from cardgen.resources import icon_character, icon_characters
from cardgen.web.templates import page_templates

_HERE = Path(__file__).parent
_FANNED = 5
_TABLE = "table.json"
_CARD_PIXELS, _PAGE_PIXELS = 560, 1500


@dataclass
class SiteReport:
    sites: list[Path] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    games: dict[Path, GameData] = field(default_factory=dict)


class _Kit(NamedTuple):
    file: str
    paper: Paper
    low_ink: bool
    megabytes: float


def publish(
    project: Project, workbooks: Sequence[Path], out: Path, reading: DeckOptions, progress: Progress
) -> SiteReport:
    report = SiteReport()
    for path in workbooks:
        checked, games = check(project, [path], (), reading, False, progress)
        low = (
            []
            if has_errors(checked.problems)
            else check(project, [path], (), reading, True, progress)[1]
        )
        problems = merge_problems([*checked.problems, *(p for game in low for p in game.problems)])
        report.problems += problems
        report.notes += checked.notes
        report.games |= checked.games
        if games and not has_errors(problems):
            report.problems += _missing_links(games[0])
            folder = out / games[0].name / "site"
            files = _site_files(project, games[0], low[0], folder, reading, progress, report)
            write_folder(folder, files.items())
            report.sites.append(folder)
    return report


def _missing_links(game: GameProof) -> list[Problem]:
    """A project's own copies of the layouts may be from before there were addresses."""
    folder, rules = game.engine.folder, game.game.decks.get("rules")
    names = [
        "common/cover.xml",
        *([rules.parts[0].front] if rules and rules.parts[0].is_sheet else []),
    ]
    paths = filter(None, map(folder.find, names)) if game.game.address else ()
    hint = 'add <qr link="{{ address }}"/> to it, or delete it and common/sheets.xml'
    return [
        warning("this layout prints no code for the site", Place(display_path(path)), hint)
        for path in paths
        if "address" not in path.read_text("utf-8-sig")
    ]


def _site_files(
    project: Project,
    game: GameProof,
    low_ink: GameProof,
    folder: Path,
    reading: DeckOptions,
    progress: Progress,
    report: SiteReport,
) -> dict[str, bytes]:
    rules = rules_to_play(game.game)
    refereed = rules if rules and rules.pages else None
    if refereed:
        library_files()  # first, as it is the likeliest to fail
    files, kits = {}, []
    for proof in (low_ink, game):
        for paper in (LETTER, A4):
            printer = Printer(paper, low_ink=proof is low_ink)
            writer = OutputWriter(
                proof, BuildOptions((), folder, reading, printer=printer), project.records, progress
            )
            name = f"kit-{paper.name.lower()}{'-low-ink' * printer.low_ink}.pdf"
            files[name], printing = writer.whole_kit()
            kits.append(_Kit(name, paper, printer.low_ink, len(files[name]) / 1e6))
            report.problems += writer.problems
    files |= _table_files(game, progress) if game.game.address else {}
    pages = _pages(game, refereed, kits)
    if refereed:
        printed = {
            card.code: card
            for card in recorded_cards(project.records, refereed, game.path.stem).cards
        }
        own = referee_files(refereed, printing, [printed[code] for code in sorted(printed)])
        pages |= {f"referee/{name}": data for name, data in own.items()}
        # Last, so that a phone never takes an update that is half there.
        pages["service-worker.js"] = _service_worker(pages)
    # Without this, GitHub Pages would put the site through Jekyll.
    return {".nojekyll": b"", **files, **pages}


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
    books = (RulebookPage(d.deck.rulebook, game) for d in game.decks if d.deck.rulebook)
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
