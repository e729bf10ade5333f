"""Each card's icon: from its deck's Icon Column, or else as it was picked in the editor."""

import tomllib
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path

from cardgen.decks.model import Card, Deck
from cardgen.decks.plain.picture_guesses import Pictures
from cardgen.decks.roles import Role
from cardgen.files import cannot_read, display_path, typed_text
from cardgen.names import quoted
from cardgen.problems import Place, Problem, ProblemError, warning

VERSION = 1
VARIABLE = "card_icon"
_INTRODUCTION = "# The icon of each card that has none in the workbook, by the card's ID or name.\n"


def icons_file(design: str) -> str:
    return f"{design}-icons.toml"


def key_of(card: Card) -> str:
    return card.id or card.name or card.identity


def with_icons(deck: Deck, file: Path | None, pictures: Pictures) -> Deck:
    column = deck.reading.roles.one(Role.ICON) if deck.reading else None
    if not (column or file):
        return deck
    problems: list[Problem] = []
    try:
        chosen = _by_identity(deck, read_icons(file)) if file else {}
    except ProblemError as error:
        return replace(deck, problems=[*deck.problems, error.problem])

    def with_icon(card: Card) -> Card:
        cell = card.row.at(column) if column and card.row else None
        is_in_sheet = bool(cell and not cell.is_blank)
        name = (cell.fault or cell.text) if cell and is_in_sheet else chosen.get(card.identity, "")
        if name and not pictures.has_icon(name):
            place = cell.place if cell and is_in_sheet else Place(display_path(file or Path()))
            message = f"there is no icon {quoted(name)}, so {card.name or 'its card'} has none"
            hint = "use a name from game-icons.net, or put a picture of that name in layouts/icons/"
            problems.append(warning(message, place, hint, "no such icon"))
            name = ""
        return replace(card, variables={**card.variables, VARIABLE: name})

    parts = [replace(part, cards=list(map(with_icon, part.cards))) for part in deck.parts]
    return replace(deck, parts=parts, chosen_icons=chosen, problems=[*deck.problems, *problems])


def _by_identity(deck: Deck, icons: Mapping[str, str]) -> dict[str, str]:
    """A card keeps its icon when it is renamed, or is given an ID."""
    stored = {key.casefold(): icon for key, icon in icons.items()}
    renamed = {old.casefold(): new for old, new in deck.renamed_cards.items()}
    found = {renamed[key]: icon for key, icon in stored.items() if key in renamed}
    for card in deck.cards:
        for key in (card.name.casefold(), card.identity.casefold()):
            if key in stored:
                found[card.identity] = stored[key]
    return found


def read_icons(file: Path) -> dict[str, str]:
    place = Place(display_path(file))
    hint = 'it has an [icons] table, with lines such as "Ember Fox" = "game:fox"'
    try:
        entries = tomllib.loads(typed_text(file))
    except OSError as error:
        raise cannot_read(file, error) from error
    except ValueError as error:
        raise ProblemError(f"{file.name} can't be read: {error}", place, hint) from error
    if str(entries.get("version", VERSION)) != str(VERSION):
        raise ProblemError("this was written by a newer cardgen", place, "install a newer cardgen")
    icons = entries.get("icons", {})
    is_right = isinstance(icons, dict) and all(isinstance(each, str) for each in icons.values())
    if not is_right or entries.keys() - {"version", "icons"}:
        raise ProblemError(f"{file.name} can't be understood", place, hint)
    return dict(icons)


def with_chosen(before: bytes | None, icons: Iterable[tuple[Card, str]]) -> bytes:
    """Returns the file with these cards' icons set. An empty name stands for no icon."""
    import tomlkit

    empty = f"{_INTRODUCTION}version = {VERSION}\n"
    document = tomlkit.parse(before.decode("utf-8-sig") if before else empty)
    table = document.setdefault("icons", tomlkit.table())
    spellings = {key.casefold(): key for key in table}
    for card, icon in icons:
        table[spellings.get(key_of(card).casefold(), key_of(card))] = icon
    return tomlkit.dumps(document).encode(errors="replace")
