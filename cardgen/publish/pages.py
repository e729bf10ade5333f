"""A site's pages, with their pictures, styles and scripts."""

import io
from collections.abc import Mapping, Sequence
from pathlib import Path

from jinja2 import FileSystemLoader

from cardgen.layout.shapes import Face, credits_for
from cardgen.names import counted
from cardgen.press.raster import picture_of
from cardgen.printing.printings import edition_words
from cardgen.printing.proofs import DeckProof, GameProof, card_count
from cardgen.printing.rulebook.blocks import Section, sections_of
from cardgen.printing.rulebook.source import game_rulebook
from cardgen.printing.rules_sheet import rules_blocks, rules_sheets, sections_in
from cardgen.progress import Progress
from cardgen.publish.gallery import Gallery
from cardgen.publish.history import Entry
from cardgen.publish.kits import Download, Table
from cardgen.publish.offline import app_files
from cardgen.publish.referee_files import files_in, look_files
from cardgen.publish.web_text import WebText
from cardgen.referee.feedback import FORMAT, QUESTIONS
from cardgen.resources import icon_character, icon_characters
from cardgen.web.templates import page_templates

_HERE = Path(__file__).parent
_PAGE_PIXELS = 1500


def site_pages(
    game: GameProof,
    kits: Sequence[tuple[Table, Sequence[Download]]],
    history: Sequence[Entry],
    online_tables: Mapping[str, str],
    referees_icons: set[str] | None,
    progress: Progress,
) -> dict[str, bytes]:
    """`referees_icons` is None for a game with no referee."""
    data, release = game.game, history[0].release
    text, gallery = WebText(game), Gallery(game, progress)
    book = game_rulebook(data)
    blocks, sheets = rules_blocks(data, game.engine), _pictures_of_the_rules(game)
    first = blocks[0].html if blocks and blocks[0].kind == "paragraph" else ""
    variables = {
        "title": data.title,
        "about": data.about,
        "summary": data.about.words or first,
        "needs": data.all_needs,
        "credit": credits_for(game.drawings),
        "edition": game.edition,
        "release": release,
        "kits": kits,
        "history": history,
        "gallery": gallery,
        "decks": [(each.deck.title, _size_of(each)) for each in game.decks if each.proofs],
        "tables": online_tables,
        "has_referee": referees_icons is not None,
        "text": text,
        "book": book,
        "book_sections": _with_blocks(sections_of(book), book.blocks) if book else [],
        "blocks": blocks,
        "sheet_sections": _with_blocks(sections_in(blocks), blocks),
        "sheets": list(sheets),
        "questions": QUESTIONS,
        "for_notes": {
            "format": FORMAT,
            "workbook": release.workbook,
            "rules": data.rules,
            "title": data.title,
            "edition": game.edition,
        },
    }
    templates = page_templates(FileSystemLoader(_HERE / "templates"), icon_character)
    templates.globals |= {"edition_words": edition_words, "zip": zip}
    names = ["index.html", "cards.html", "changes.html", "notes.html"]
    names += ["rules.html"] * bool(blocks) + ["rulebook.html"] * bool(book)
    html = {name: templates.get_template(name).render(variables, page=name) for name in names}
    icons = set("".join(html.values())) & set(icon_characters().values())
    return {
        **{name: words.encode() for name, words in html.items()},
        **sheets,
        **gallery.files,
        **text.files,
        **app_files(data.title),
        **look_files(sorted(icons | (referees_icons or set()))),
        **files_in(_HERE / "static", "common"),
    }


def _size_of(deck: DeckProof) -> str:
    """Empty for what is not a deck of cards or tokens, such as a board or the rules."""
    count = card_count(deck.proofs) if deck.deck.table else 0
    return counted(count, deck.deck.thing) if count > 1 else ""


def _with_blocks(sections: Sequence[Section], blocks: Sequence[object]) -> list[object]:
    return [(each, [blocks[number] for number in each.blocks]) for each in sections]


def _pictures_of_the_rules(game: GameProof) -> dict[str, bytes]:
    _, sheets = rules_sheets(game.game) or (None, [])
    cards = {id(card) for _, card in sheets}
    proofs = (proof for deck in game.decks for proof in deck.proofs if id(proof.card) in cards)
    faces = (face for proof in proofs for face in proof.piece.faces)
    return {f"pictures/rules-{n}.jpg": _picture(face) for n, face in enumerate(faces, 1)}


def _picture(face: Face) -> bytes:
    picture = picture_of(face, _PAGE_PIXELS / max(face.width, face.height))
    picture.save(data := io.BytesIO(), "JPEG", quality=82)
    return data.getvalue()
