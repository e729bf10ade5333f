"""Reading and checking a Hollywood Rehash workbook."""

from collections import Counter
from functools import partial

from cardgen.games.copies import USUAL_HEADINGS
from cardgen.games.fields import Fields
from cardgen.games.hollywood_rehash.aids import add_aids
from cardgen.games.hollywood_rehash.cards import (
    BEST_VALUE,
    DIRECTOR,
    PLAYERS,
    ROLES,
    RULES,
    SEASONS,
    Settings,
)
from cardgen.games.hollywood_rehash.state import CAST_IN_ALL
from cardgen.games.model import SHEET, Deck, Game
from cardgen.games.plans import Plan
from cardgen.games.rows import Entry
from cardgen.games.ruleset import Reading, Ruleset, sheet_named
from cardgen.names import counted, key, listed, quoted
from cardgen.problems import Problem, warning
from cardgen.sheets.table import Row

_TALENT_COLUMNS = ("Name", "Role"), ("Known For", "Art")
_NUMBER_WORDS = ("no", "one", "two", "three", "four", "five", "six")
_MOST_POINTS = 99


def _read(reading: Reading) -> None:
    game, settings = reading.game, Settings(**reading.game.settings)
    talent = reading.new_deck("talent", "Talent", "The backs are secret: cut without reading them")
    scripts = reading.new_deck("scripts", "Scripts")
    twists = reading.new_deck("twists", "Genre twists")
    events = reading.new_deck("events", "Production events")
    rules = reading.new_deck(
        "rules", "Rules and aids", "Keep the rules and score sheet whole; cut the rest"
    )
    problems: list[Problem] = []
    genres = _read_genres(reading, Fields(problems))
    for deck in (talent, scripts, twists, rules):
        deck.problems += problems
    if genres:
        required, optional = _TALENT_COLUMNS
        read_talent = partial(_talent, genres, settings.most_fives)
        people = reading.read_cards(talent, (*required, *genres), optional, read_talent)
        Fields(talent.problems).unique((entry.row["Name"] for entry in people), "name")
        columns = ("Title", "Genre 1", "Genre 2"), ("Year", "Logline")
        films = reading.read_cards(scripts, *columns, partial(_script, genres))
        Fields(scripts.problems).unique((entry.row["Title"] for entry in films), "title")
        reading.read_cards(twists, ("Genre",), ("Text",), partial(_twist, genres))
        add_aids(reading, rules, settings)
    reading.read_cards(events, ("Title", "Points"), ("Text",), _event)
    for deck, things, count, each in _demands(game, settings):
        _check_supply(deck, things, count, each)
    game.needs = ("a coin, for the rare tie", "a pencil, for the score sheet and blank scripts")


def _read_genres(reading: Reading, fields: Fields) -> list[str]:
    icons: dict[str, str] = {}
    reading.game.variables["genres"] = icons
    with fields.noting():
        sheet = sheet_named(reading.workbook, "Genres")
        table = reading.table(sheet, ("Genre", "Icon"), (), fields)
        fields.unique((row["Genre"] for row in table.rows), "genre", key)
        taken = {key(name) for name in ("ID", *USUAL_HEADINGS, *sum(_TALENT_COLUMNS, ()))}
        for row in table.rows:
            genre = fields.text(row["Genre"], "the genre")
            icon = fields.text(row["Icon"], "the icon", required=False)
            if key(genre) in taken:
                message = f"{quoted(genre)} already names another column of the Talent sheet"
                fields.error(row["Genre"], message, "choose another name for the genre")
            elif genre and key(genre) not in map(key, icons):
                icons[genre] = icon or "movie-open"
                reading.game.cells += [row["Genre"], row["Icon"]]
        if len(icons) < 3 and "Genre" in table:
            message = f"a film needs three genres, and this sheet has {len(icons)}"
            fields.problems.append(Problem(message, sheet.origin, "add a row for each genre"))
    return list(icons)


def _in_words(number: int) -> str:
    return _NUMBER_WORDS[number] if number < len(_NUMBER_WORDS) else str(number)


def _talent(genres: list[str], most_fives: int, row: Row, fields: Fields) -> Entry:
    name = fields.text(row["Name"], "the name")
    who = name or f"row {row.number}"
    role = fields.choice(row["Role"], f"the role of {who}", ROLES) or ROLES[0]
    values = {g: fields.whole(row[g], f"{g} for {who}", 1, BEST_VALUE) or 0 for g in genres}
    fives = [genre for genre, value in values.items() if value == BEST_VALUE]
    if len(fives) > most_fives:
        fields.error(
            [row[genre] for genre in fives],
            f"{who} has {_in_words(len(fives))} 5{'s' * (len(fives) > 1)}; "
            "a talent card may have "
            f"{f'at most {_in_words(most_fives)}' if most_fives else 'none'}",
            f"lower {listed(fives, 'or')}",
        )
    return Entry(row, name, {"name": name, "role": role, "values": values})


def _script(genres: list[str], row: Row, fields: Fields) -> Entry:
    title = fields.text(row["Title"], "the title")
    cells = [row["Genre 1"], row["Genre 2"]]
    pair = [fields.choice(cell, f"a genre of {title or 'this script'}", genres) for cell in cells]
    if pair[0] and pair[0] == pair[1]:
        message = f"{title} is {pair[0]} twice; a script has two different genres"
        fields.error(cells, message, "change one of them")
    return Entry(row, title, {"title": title, "genres": [genre for genre in pair if genre]})


def _twist(genres: list[str], row: Row, fields: Fields) -> Entry:
    genre = fields.choice(row["Genre"], "the twist's genre", genres) or ""
    return Entry(row, genre, {"genre": genre})


def _event(row: Row, fields: Fields) -> Entry:
    title = fields.text(row["Title"], "the title")
    points = fields.whole(row["Points"], f"Points for {title}", -_MOST_POINTS, _MOST_POINTS)
    if points == 0:
        message = f"{title} is worth 0 points; an event is positive or negative"
        fields.error(row["Points"], message, "give it points such as 2 or -1")
    return Entry(row, title, {"title": title, "points": points or 0})


def _demands(game: Game, settings: Settings) -> list[tuple[Deck, str, int, int]]:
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


def most_players(game: Game) -> int:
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


RULESET = Ruleset(
    RULES,
    (
        Plan("talent", "Talent", f"{RULES}/talent-front.xml", f"{RULES}/talent-back.xml"),
        Plan("scripts", "Scripts", f"{RULES}/script-front.xml", f"{RULES}/script-back.xml"),
        Plan("twists", "Twists", f"{RULES}/twist-front.xml", f"{RULES}/twist-back.xml"),
        Plan("events", "Events", f"{RULES}/event-front.xml", f"{RULES}/event-back.xml"),
        Plan("rules", "", f"{RULES}/rules-front.xml", f"{RULES}/rules-back.xml", SHEET),
    ),
    Settings()._asdict(),
    {
        "most_fives": range(100),
        "hand_size": range(len(SEASONS), 21),
        "pool_size": range(1, 21),
        "nomination_above": range(1000),
        "draft_order": ("fixed", "rotate"),
        "allow_repeated_genre": bool,
        "score_as_finished": bool,
        "name_your_own_films": bool,
        "free_cast_size": bool,
    },
    _read,
)
