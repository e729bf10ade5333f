"""The shapes of an <image>: its picture, or a placeholder for one that is not there yet."""

from contextlib import suppress
from dataclasses import replace
from pathlib import PureWindowsPath

from msgspec import structs

from cardgen import game_icons
from cardgen.files import display_path
from cardgen.layout.assets.art import Art, adjusted
from cardgen.layout.assets.folder import LayoutFolder
from cardgen.layout.assets.icons import fitted, icon_shape
from cardgen.layout.assets.pictures import load_art
from cardgen.layout.boxes import frames
from cardgen.layout.boxes.card_sized import drawn_bleed, in_register
from cardgen.layout.card_context import CardContext
from cardgen.layout.shapes import Drawing, Frame, Picture, Placed, Shape
from cardgen.layout.template.tree import ImageBox
from cardgen.layout.text.glyphs import label_line, unchecked
from cardgen.layout.text.style import Style
from cardgen.lengths import MM_PER_INCH
from cardgen.names import quoted
from cardgen.problems import Kind, Place, Problem, ProblemError, warning

COARSEST_DPI = 120
_PLACEHOLDER_ICON, _LABEL = 16.0, 2.6


def image_shapes(
    box: ImageBox, frame: Frame, card: Frame, style: Style, context: CardContext
) -> list[Shape]:
    name, cells = context.named(box)
    if not name:
        return []
    shown = frames.bled(frame, card) if box.bleed else frame
    place = context.place(box.source, cells)
    try:
        art = _in_any_language(box, name, context)
    except ProblemError as error:
        hint, is_missing = error.problem.hint, error.problem.kind is Kind.MISSING_PICTURE
        page_hint = error.problem.page_hint or hint
        if is_missing and game_icons.is_marked(name) and game_icons.has(name):
            return _icon_as_art(name, frame, style, context, place)
        if not (box.placeholder or (context.is_draft and is_missing)):
            if is_missing:
                hint = f"{hint}. --draft prints without it"
                error.problem = replace(error.problem, hint=hint, page_hint=page_hint)
            raise context.located(error, box.source, cells) from None
        cause = "no picture" if is_missing else f"bad picture: {hint}"
        message = f"{error}, so a placeholder prints"
        context.problems.append(warning(message, place, hint, cause, page_hint=page_hint))
        label = PureWindowsPath(name).name if context.is_draft else ""
        return _placeholder(label, frame, box.radius, context)
    context.problems += _of_two_pictures(_name_here(box, name), context, place)
    context.problems += [
        warning(f"{art.name} {fault}", place, cure, fault) for fault, cure in art.cautions
    ]
    tint = context.assets.palette.tint(box.style.fields.get("tint", "none"))
    art = adjusted(art, tint, style.opacity)
    own = frame._replace(x=frame.x - shown.x, y=frame.y - shown.y)
    if (bleed := _drawn_bleed(box, art, frame, card)) is not None:
        pictures = in_register(art, own, bleed, box.bleed)
    elif box.fit == "card":
        return _in_another_shape(art, box, frame, context, place)
    else:
        whole = Frame(0.0, 0.0, shown.width, shown.height)
        pictures = [
            Picture(_focused(fitted(art, whole, box.fit == "cover"), whole, box.focus), art)
        ]
    main = pictures[-1]
    assert isinstance(main, Picture)
    _warn_if_coarse(main, context, place)
    return [Placed(shown, Drawing(pictures), clip=box.radius)]


def _warn_if_coarse(picture: Picture, context: CardContext, place: Place) -> None:
    frame, art = picture.frame, picture.art
    if (dots := _dots_per_inch(art, frame)) < COARSEST_DPI:
        message = f"{art.name} has only {dots:.0f} dots to the inch here, and will look blurred"
        hint = f"use a picture about {frame.width * 300 / MM_PER_INCH:,.0f} pixels wide"
        context.problems.append(warning(message, place, hint, "coarse picture"))


def _in_another_shape(
    art: Art, box: ImageBox, frame: Frame, context: CardContext, place: Place
) -> list[Shape]:
    """A finished face is turned if it lies the other way. None of it is ever cut off."""
    sideways = Frame(0, 0, frame.height, frame.width)
    if bleed := drawn_bleed(art, sideways, is_sure=True):
        pictures = in_register(art, sideways, bleed, box.bleed)
        turned = frames.turned(frame, 90)
        shapes: list[Shape] = [Placed(turned, Drawing(pictures), 90)]
    else:
        shapes = pictures = [Picture(fitted(art, frame), art)]
        message = (
            f"{art.name} is {art.width:.0f} x {art.height:.0f}, which is not the shape of a "
            f"{frame.width:.3g} x {frame.height:.3g} mm card, so it prints with a white edge"
        )
        hint = "give the deck the Size that it was made for"
        context.problems.append(warning(message, place, hint, "face of another shape"))
    assert isinstance(pictures[-1], Picture)
    _warn_if_coarse(pictures[-1], context, place)
    return shapes


def _icon_as_art(
    name: str, frame: Frame, style: Style, context: CardContext, place: Place
) -> list[Shape]:
    try:
        icon = context.icon(name, style)
    except ProblemError as error:
        raise error.at(place) from None
    x, y, side, _ = frames.square(frames.inset(frame, frame.height / 10, frame.width / 10))
    return [icon_shape(icon, x, y, side, context.assets.typesetter.color(style))]


def _of_two_pictures(name: str, context: CardContext, place: Place) -> list[Problem]:
    folder = context.assets.folder
    found = [] if name in folder.pasted else folder.pictures_called(name)
    if len(found) < 2:
        return []
    newer, older = map(display_path, found)
    message = f"two pictures are called {quoted(name)}, and the newer prints: {newer}"
    return [warning(message, place, f"if that is right, delete {older}", "two pictures")]


def _in_any_language(box: ImageBox, name: str, context: CardContext) -> Art:
    try:
        return art_of(box, name, context.assets.folder)
    except ProblemError as error:
        original = context.untranslated(name)
        if error.problem.kind is not Kind.MISSING_PICTURE or original == name:
            raise
    return art_of(box, original, context.assets.folder)


def _drawn_bleed(box: ImageBox, art: Art, frame: Frame, card: Frame) -> tuple[float, float] | None:
    if (given := box.drawn_bleed) is not None:
        return given / (frame.width + 2 * given), given / (frame.height + 2 * given)
    is_whole_card = abs(frame.width - card.width) + abs(frame.height - card.height) < 0.02
    if not is_whole_card or box.focus:
        return None
    return drawn_bleed(art, card, is_sure=box.bleed or box.fit != "contain")


def _focused(picture: Frame, frame: Frame, focus: tuple[float, float] | None) -> Frame:
    """With that point of the picture as near the middle as it can be."""

    def start(share: float, length: float, room: float) -> float:
        spare = room - length
        return share * spare if spare >= 0 else min(0, max(spare, room / 2 - share * length))

    if focus is None:
        return picture
    x, y = (
        start(focus[0], picture.width, frame.width),
        start(focus[1], picture.height, frame.height),
    )
    return picture._replace(x=x, y=y)


def art_of(box: ImageBox, name: str, folder: LayoutFolder) -> Art:
    return load_art(folder, _name_here(box, name))


def _name_here(box: ImageBox, name: str) -> str:
    """With a placeholder, a path on the designer's own computer is looked for by its last part."""
    path = PureWindowsPath(name)
    is_elsewhere = box.placeholder and (path.anchor or ".." in path.parts)
    return path.name if is_elsewhere else name


def _dots_per_inch(art: Art, frame: Frame) -> float:
    is_exact = art.is_scalable or art.is_one_color
    return float("inf") if is_exact else art.width * MM_PER_INCH / frame.width


def _placeholder(name: str, frame: Frame, radius: float, context: CardContext) -> list[Shape]:
    palette, side = context.assets.palette, min(frames.square(frame).width * 0.5, _PLACEHOLDER_ICON)
    x, y = frame.x + (frame.width - side) / 2, frame.y + (frame.height - side) / 2 - _LABEL / 2
    icon = context.assets.icons.find("image-outline")
    shapes = [
        *palette.rectangle(frame, radius, "grey 8%", "faint", 0.25, 1.2),
        icon_shape(icon, x, y, side, palette.ink("faint") or "#cccccc"),
    ]
    if not name:
        return shapes
    with suppress(ProblemError):  # a name that no font can print
        label = label_line(name[-60:], Style(color="muted"), context.assets.typesetter, _LABEL)
        label = structs.replace(label, size=_LABEL * min(1, 0.9 * frame.width / (label.width or 1)))
        shapes += unchecked(label, frame.x + (frame.width - label.width) / 2, y + side + _LABEL)
    return shapes
