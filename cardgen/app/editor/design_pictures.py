"""Pictures of a deck's cards in each design, to choose from."""

from dataclasses import replace
from pathlib import Path

from cardgen.app.editor.designs import DesignChoice
from cardgen.app.editor.messages import Designs
from cardgen.app.editor.session import OpenDeck, Session
from cardgen.app.editor.themes import swatches_of
from cardgen.app.requests import Json
from cardgen.decks.kinds import PieceKind
from cardgen.decks.settings import PLAIN_BACK
from cardgen.designs import DESIGNS
from cardgen.designs.layouts import design_files
from cardgen.layout.assets.folder import LayoutFolder
from cardgen.layout.engine import LayoutEngine
from cardgen.printing.piece_specs import card_boxes
from cardgen.problems import ProblemError

_SHOWN_OF_EACH = 2


def design_pictures(
    session: Session, opened: OpenDeck, choice: DesignChoice, asked: Designs, scratch: Path
) -> list[Json]:
    """Returns each design on the deck's own cards. Its files go in a scratch folder."""
    shown = []
    made = {
        design: design_files(choice.deck, design, asked.palette, choice.cards)
        for design in DESIGNS
        if asked.only in (None, design)
    }
    for design, files in made.items():
        texts = {f"{design}-front.xml": files.front, f"{design}-back.xml": files.back}
        # A design that the deck has had is shown in the colours that it was given.
        if asked.palette or not (files.theme and opened.engine.folder.find(files.theme_name)):
            texts[files.theme_name] = files.theme
        for name, text in texts.items():
            if text:
                (scratch / name).parent.mkdir(exist_ok=True)
                (scratch / name).write_text(text, "utf-8")
    folder = LayoutFolder([scratch, *opened.engine.folder.roots], opened.workbook)
    folder.homes, folder.pasted = opened.engine.folder.homes, opened.game.pictures
    engine = LayoutEngine(folder)
    cards = list({id(c.row): c for c in choice.cards or opened.deck.cards}.values())
    cards = cards[:: max(1, len(cards) // _SHOWN_OF_EACH)][:_SHOWN_OF_EACH]
    cards = [replace(card, own_front="", own_back="") for card in cards]
    for design, files in made.items():
        usual = PLAIN_BACK if opened.deck.kind is PieceKind.CARDS else f"{design}-front.xml"
        back = f"{design}-back.xml" if files.back else usual
        spec = replace(opened.spec(0), front=f"{design}-front.xml", back=back)
        pieces = [engine.lay_out(card_boxes(card, spec, engine)).piece for card in cards]
        faces = [piece.faces[asked.side == "back"] for piece in pieces]
        shown.append(
            {
                "name": design,
                "title": DESIGNS[design],
                "pictures": list(map(session.picture, faces)),
                "palettes": swatches_of(design),
                "palette": _palette_in(engine, files.theme_name),
            }
        )
    return shown


def _palette_in(engine: LayoutEngine, theme: str) -> str:
    try:
        return engine.themed(theme).theme.palette
    except ProblemError:  # The card that has this theme says what is wrong with it.
        return ""
