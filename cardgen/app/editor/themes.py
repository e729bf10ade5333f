"""The theme of the face that is open: what the page shows of it, and changes to it."""

from cardgen.app.editor.messages import ThemeChange
from cardgen.app.editor.session import OpenDeck, Session, card_index
from cardgen.app.project_files import Change, Changes, contents
from cardgen.app.requests import Json
from cardgen.designs import DESIGNS
from cardgen.designs.palettes import palette_called, palettes_of, with_colors, with_font
from cardgen.layout.card_context import Assets
from cardgen.printing.piece_specs import card_boxes
from cardgen.problems import ProblemError
from cardgen.resources import REGULAR

_SHOWN_OF_A_PALETTE = ("frame", "main", "trim")


def theme_shown(assets: Assets, name: str) -> Json | None:
    if not name:
        return None
    theme = assets.theme
    colors = {each: assets.palette.ink(each, True) for each in map(str.lower, theme.colors)}
    return {
        "file": name,
        "palette": theme.palette,
        "palettes": swatches_of(theme.design) if theme.design in DESIGNS else {},
        "colors": {each: color for each, color in colors.items() if color},
        "fonts": theme.fonts,
    }


def swatches_of(design: str) -> dict[str, list[str]]:
    """Returns a few colours of each of its palettes."""
    return {
        name: [
            color["normal"] if isinstance(color := colors[each], dict) else color
            for each in _SHOWN_OF_A_PALETTE
        ]
        for name, colors in palettes_of(design).items()
    }


def theme_changes(session: Session, opened: OpenDeck, asked: ThemeChange) -> Changes:
    index = card_index(opened, asked)
    boxes = card_boxes(opened.cards[index][1], opened.spec(index), opened.engine)
    face = boxes.backs[0] if asked.side == "back" and boxes.backs else boxes.front
    if not (face.root and face.root.theme):
        raise ProblemError("this layout has no theme", hint="choose a design first")
    path, theme = session.files.layout_data(face.root.theme), face.assets.theme
    text = opened.layout_text(face.root.theme).removeprefix("\ufeff")
    if asked.palette and theme.design in DESIGNS:
        palette = palette_called(theme.design, asked.palette)
        text = with_colors(text, palettes_of(theme.design)[palette], palette)
    if asked.colors:
        text = with_colors(text, asked.colors, "")
    for name, family in asked.fonts.items():
        opened.engine.fonts.typeface(family, REGULAR, False)
        text = with_font(text, name, family)
    return {path: Change(contents(path), text.encode())}
