"""What Hollywood Rehash prints beside its cards: rules, a score sheet, markers and blanks."""

from cardgen.decks.model import Card, CardGroup, Deck, GameData
from cardgen.decks.workbook_reader import WorkbookReader
from cardgen.games.hollywood_rehash.rules.cards import (
    BEST_VALUE,
    DIRECTOR,
    NAME,
    PLAYERS,
    ROLES,
    SEASONS,
    TURNS,
    USUAL_CAST,
    Settings,
    played_card,
)
from cardgen.games.hollywood_rehash.rules.film import finished_film
from cardgen.play.game import WHOLE_PAGE, Size

_MARKER = Size(63.0, 29.0)


def add_aids(reader: WorkbookReader, deck: Deck, settings: Settings) -> None:
    specs = reader.specs
    best_card = sum(BEST_VALUE - (n >= settings.most_fives) for n in range(3))
    if settings.allow_repeated_genre:
        best_card = 3 * BEST_VALUE - (3, 1, 0)[min(settings.most_fives, 2)]
    numbers = {
        "turns": TURNS,
        "best_card": best_card,
        "best_film": best_card * (1 + USUAL_CAST),
        "example": _example(reader.game, settings),
    }
    players = range(1, PLAYERS[-1] + 1)
    markers = [
        _aid(f"Studio {player} {season} marker", player=player, season=season)
        for player in players
        for season in SEASONS
    ]
    covers = [_aid(f"{role} cover", role=role) for role in ROLES]
    blanks = [Card("blank script", "Blank script", copy=n + 1) for n in range(len(markers))]
    rules, talent, scripts = specs["rules"], specs["talent"], specs["scripts"]
    # Sheets that were printed before there was this setting play the same as its default.
    is_usual = settings.event_order == Settings().event_order
    play = {n: v for n, v in settings._asdict().items() if not (n == "event_order" and is_usual)}
    sheet = Card("rules", "Rules", play=play)
    deck.parts += [
        CardGroup([sheet], rules.front, rules.back, rules.size, numbers, is_sheet=True),
        CardGroup([_aid("Score sheet")], f"{NAME}/score-sheet.xml", size=WHOLE_PAGE, is_sheet=True),
        CardGroup(covers, f"{NAME}/pile-cover.xml", size=talent.size, is_only_for_paper=True),
        CardGroup(
            blanks, f"{NAME}/blank-script.xml", scripts.back, scripts.size, is_only_for_paper=True
        ),
        CardGroup(markers, f"{NAME}/season-marker.xml", size=_MARKER, title="Season markers"),
    ]


def _aid(name: str, **variables: object) -> Card:
    return Card(name.casefold(), name, variables=variables)


def _example(game: GameData, settings: Settings) -> dict[str, object] | None:
    """A film for the rules to score, from genres alone: it gives away no card's values."""
    genres = list(game.variables["genres"])[:3]
    if len(genres) < 3:
        return None
    top = BEST_VALUE - (settings.most_fives == 0)
    rows = ((4, 4, 3), (top, 4, 4), (3, 3, top), (4, 3, 2))
    plays = [
        ("scripts", {"title": "The script", "genres": genres[:2]}),
        ("twists", {"genre": genres[2]}),
        ("events", {"title": "Event", "points": 2}),
    ]
    for role, values in zip((DIRECTOR, *ROLES[:2], ROLES[1]), rows, strict=True):
        plays.append(
            (
                "talent",
                {"name": role, "role": role, "values": dict(zip(genres, values, strict=True))},
            )
        )
    cards = [played_card(deck, "example", n, "", play) for n, (deck, play) in enumerate(plays)]
    film = finished_film(cards, settings, (USUAL_CAST,))
    return {
        "genres": film.genres,
        "talent": [{"role": card.role, "points": film.points(card)} for card in film.talent],
        "event": film.events[0].points,
        "total": film.total,
        "is_nominated": film.is_nominated(settings),
    }
