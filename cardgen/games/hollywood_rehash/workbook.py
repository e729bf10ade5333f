"""Reading and checking a Hollywood Rehash workbook."""

from collections import Counter
from functools import partial

from cardgen.decks.cards import CardRow
from cardgen.decks.copies import USUAL_HEADINGS
from cardgen.decks.model import Deck, GameData
from cardgen.decks.validator import CellValidator
from cardgen.decks.workbook_reader import WorkbookReader, sheet_named
from cardgen.games.hollywood_rehash.aids import add_aids
from cardgen.games.hollywood_rehash.rules.cards import (
    BEST_VALUE,
    DIRECTOR,
    PLAYERS,
    ROLES,
    SEASONS,
    Settings,
)
from cardgen.games.hollywood_rehash.rules.state import CAST_IN_ALL
from cardgen.names import counted, listed, normalised, quoted
from cardgen.play.game import Deal, OnTable, Secret
from cardgen.problems import Problem, warning
from cardgen.sheets.table import Row

_TALENT_COLUMNS = ("Name", "Role"), ("Known For", "Art")
_NUMBER_WORDS = ("no", "one", "two", "three", "four", "five", "six")
_MOST_POINTS = 99


def read_decks(reader: WorkbookReader) -> None:
    game, settings = reader.game, Settings(**reader.game.settings)
    talent = reader.new_deck("talent", "Talent", "The backs are secret: cut without reading them")
    scripts = reader.new_deck("scripts", "Scripts")
    twists = reader.new_deck("twists", "Genre twists")
    events = reader.new_deck("events", "Production events")
    rules = reader.new_deck(
        "rules", "Rules and aids", "Keep the rules and score sheet whole; cut the rest"
    )
    talent.on_table, talent.piles_by = OnTable.FACE_UP, "role"
    talent.secret = Secret.BACKS
    scripts.deal = twists.deal = Deal(settings.hand_size, True)
    problems: list[Problem] = []
    genres = _read_genres(reader, CellValidator(problems))
    for deck in (talent, scripts, twists, rules):
        deck.problems += problems
    if genres:
        required, optional = _TALENT_COLUMNS
        read_talent = partial(_talent, genres, settings.most_fives)
        people = reader.read_cards(talent, (*required, *genres), optional, read_talent)
        CellValidator(talent.problems).unique((entry.row["Name"] for entry in people), "name")
        columns = ("Title", "Genre 1", "Genre 2"), ("Year", "Logline")
        films = reader.read_cards(scripts, *columns, partial(_script, genres))
        CellValidator(scripts.problems).unique((entry.row["Title"] for entry in films), "title")
        reader.read_cards(twists, ("Genre",), ("Text",), partial(_twist, genres))
        add_aids(reader, rules, settings)
    reader.read_cards(events, ("Title", "Points"), ("Text",), _event)
    for deck, things, count, each in _demands(game, settings):
        _check_supply(deck, things, count, each)
    game.needs = ("a coin, for the rare tie", "a pencil, for the score sheet and blank scripts")


def _read_genres(reader: WorkbookReader, validator: CellValidator) -> list[str]:
    icons: dict[str, str] = {}
    reader.game.variables["genres"] = icons
    with validator.collecting_errors():
        sheet = sheet_named(reader.workbook, "Genres")
        table = reader.table(sheet, ("Genre", "Icon"), (), validator)
        validator.unique((row["Genre"] for row in table.rows), "genre", normalised)
        taken = {normalised(name) for name in ("ID", *USUAL_HEADINGS, *sum(_TALENT_COLUMNS, ()))}
        for row in table.rows:
            genre = validator.text(row["Genre"], "the genre")
            icon = validator.text(row["Icon"], "the icon", required=False)
            if normalised(genre) in taken:
                message = f"{quoted(genre)} already names another column of the Talent sheet"
                validator.error(row["Genre"], message, "choose another name for the genre")
            elif genre and normalised(genre) not in map(normalised, icons):
                icons[genre] = icon or "movie-open"
                reader.game.cells += [row["Genre"], row["Icon"]]
        if len(icons) < 3 and "Genre" in table:
            message = f"a film needs three genres, and this sheet has {len(icons)}"
            validator.problems.append(Problem(message, sheet.origin, "add a row for each genre"))
    return list(icons)


def _in_words(number: int) -> str:
    return _NUMBER_WORDS[number] if number < len(_NUMBER_WORDS) else str(number)


def _talent(genres: list[str], most_fives: int, row: Row, validator: CellValidator) -> CardRow:
    name = validator.text(row["Name"], "the name")
    who = name or f"row {row.number}"
    role = validator.choice(row["Role"], f"the role of {who}", ROLES) or ROLES[0]
    values = {g: validator.whole(row[g], f"{g} for {who}", 1, BEST_VALUE) or 0 for g in genres}
    fives = [genre for genre, value in values.items() if value == BEST_VALUE]
    if len(fives) > most_fives:
        validator.error(
            [row[genre] for genre in fives],
            f"{who} has {_in_words(len(fives))} 5{'s' * (len(fives) > 1)}; "
            "a talent card may have "
            f"{f'at most {_in_words(most_fives)}' if most_fives else 'none'}",
            f"lower {listed(fives, 'or')}",
        )
    return CardRow(row, name, {"name": name, "role": role, "values": values})


def _script(genres: list[str], row: Row, validator: CellValidator) -> CardRow:
    title = validator.text(row["Title"], "the title")
    cells = [row["Genre 1"], row["Genre 2"]]
    pair = [
        validator.choice(cell, f"a genre of {title or 'this script'}", genres) for cell in cells
    ]
    if pair[0] and pair[0] == pair[1]:
        message = f"{title} is {pair[0]} twice; a script has two different genres"
        validator.error(cells, message, "change one of them")
    return CardRow(row, title, {"title": title, "genres": [genre for genre in pair if genre]})


def _twist(genres: list[str], row: Row, validator: CellValidator) -> CardRow:
    genre = validator.choice(row["Genre"], "the twist's genre", genres) or ""
    return CardRow(row, genre, {"genre": genre})


def _event(row: Row, validator: CellValidator) -> CardRow:
    title = validator.text(row["Title"], "the title")
    points = validator.whole(row["Points"], f"Points for {title}", -_MOST_POINTS, _MOST_POINTS)
    if points == 0:
        message = f"{title} is worth 0 points; an event is positive or negative"
        validator.error(row["Points"], message, "give it points such as 2 or -1")
    return CardRow(row, title, {"title": title, "points": points or 0})


def _demands(game: GameData, settings: Settings) -> list[tuple[Deck, str, int, int]]:
    """For each kind of card: its deck, its name, its count, and what one player needs."""
    talent, scripts, twists, events = (
        game.decks[n] for n in ("talent", "scripts", "twists", "events")
    )
    directors = Counter(card.play["role"] for card in talent.cards)[DIRECTOR]
    return [
        (talent, "directors", directors, len(SEASONS)),
        (talent, "actors and actresses", len(talent.cards) - directors, CAST_IN_ALL),
        (scripts, "scripts", len(scripts.cards), settings.hand_size),
        (twists, "twists", len(twists.cards), settings.hand_size),
        (events, "events", len(events.cards), len(SEASONS)),
    ]


def most_players(game: GameData) -> int:
    """How many can sit down with these decks. Events can run short without stopping play."""
    demands = _demands(game, Settings(**game.settings))
    return min(
        PLAYERS[-1], *(count // each for _, what, count, each in demands if what != "events")
    )


def _check_supply(deck: Deck, things: str, count: int, each: int) -> None:
    players, needed = count // each, each * PLAYERS[-1]
    if deck.table and deck.parts and count < needed:
        enough = f"enough for {players} players" if players in PLAYERS else "too few for 2 players"
        deck.problems.append(
            warning(
                f"{things}: {counted(count, 'card')}, {enough}",
                deck.table.origin,
                f"add {needed - count} for a table of {PLAYERS[-1]}",
            )
        )
