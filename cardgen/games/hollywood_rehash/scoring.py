"""`cardgen score`: the cards on the table, sorted into films and scored."""

from collections.abc import Sequence

from cardgen.games.hollywood_rehash.rules.cards import FREE_CAST, PlayedCard, Script, Settings
from cardgen.games.hollywood_rehash.rules.film import (
    FaultKind,
    Film,
    cast_sizes,
    faults,
    finished_film,
)
from cardgen.games.hollywood_rehash.rules.sorting import ShownCards, films_among, own_film, played
from cardgen.names import counted, listed
from cardgen.play.options import Option
from cardgen.play.scoring import CardsToScore, HandScore, ScoreResult, ScoreTable, Scoring
from cardgen.problems import Problem, UsageError


def _cast_size(text: str) -> int:
    if not text.strip().isdecimal() or int(text) not in FREE_CAST:
        raise ValueError(f"a film has {FREE_CAST[0]} to {FREE_CAST[-1]} actors")
    return int(text)


ACTORS = Option("actors", "N", "the cast size, in the advanced game.", _cast_size)
FILM = Option("film", "TITLE", "a named film, in place of a script.", str)
GENRES = Option("genres", "A,B", "the named film's two genres.", str)


def _score(table: CardsToScore) -> ScoreResult:
    settings, actors = Settings(**table.index.settings()), ACTORS.value(table.options)
    cast, shown = (actors,) if actors else cast_sizes(settings), ShownCards()
    for photo in table.photos:
        shown.add_photo([(played(card), code) for card, code in photo.cards], cast[-1])
    loose: list[PlayedCard] = [*map(played, table.named), *_named_film(table)]
    for card in loose:
        shown.add([card], cast[-1])
    if problems := _refusals(shown, settings, cast):
        return ScoreResult([], problems)
    films = [finished_film(cards, settings, cast) for cards in shown.films]
    return ScoreResult(
        [HandScore(_as_json(film, settings), _working(film, settings)) for film in films]
    )


def _named_film(table: CardsToScore) -> list[Script]:
    title, genres = FILM.value(table.options), GENRES.value(table.options)
    if title is None and genres is None:
        return []
    pair = [genre for genre in (genres or "").split(",") if genre.strip()]
    if not title or len(pair) != 2:
        raise UsageError(
            "a named film needs a title and two genres",
            hint='write --film "Jaws" --genres Horror,Thriller',
        )
    return [own_film(table.index, title, pair)]


def _refusals(shown: ShownCards, settings: Settings, cast: Sequence[int]) -> list[Problem]:
    if shown.unsorted:
        films = max(len(shown.films), films_among(shown.cards))
        names = listed(card.name for card in shown.unsorted) if shown.films else "each card"
        return [
            Problem(
                f"there are cards of {films} films here, and it is not clear which film {names} "
                "belongs to",
                hint="score that film by itself"
                if shown.films
                else "lay each film in its own straight row, with a gap between rows",
            )
        ]
    problems = []
    for number, cards in enumerate(shown.films, 1):
        title = next((card.name for card in cards if isinstance(card, Script)), f"row {number}")
        for fault in faults(cards, settings, cast):
            hint = "cards counted: " + listed(card.name for card in cards)
            hint += "; for the advanced game, give --actors N" * (fault.kind is FaultKind.CAST_SIZE)
            problems.append(
                Problem(f"{title}: {fault.rule}" if len(shown.films) > 1 else fault.rule, hint=hint)
            )
    return problems


def _as_json(film: Film, settings: Settings) -> dict[str, object]:
    assert film.script and film.twist
    return {
        "title": film.script.name,
        "genres": film.genres,
        "script_id": film.script.label,
        "twist_id": film.twist.label,
        "talent": [
            {
                "name": card.name,
                "id": card.label,
                "role": card.role,
                "points": film.points(card),
                "total": total,
            }
            for card, total in zip(film.talent, film.card_totals, strict=True)
        ],
        "actors": film.cast_size,
        "events": [
            {"name": card.name, "id": card.label, "points": card.points} for card in film.events
        ],
        "total": film.total,
        "nominated": film.is_nominated(settings),
    }


def _working(film: Film, settings: Settings) -> list[str | ScoreTable]:
    assert film.script and film.twist
    gap = [""] * len(film.genres)
    rows = [
        ("", "", "", *film.genres, "Total"),
        *((c.role, c.name, c.label, *film.points(c), sum(film.points(c))) for c in film.talent),
        *(("Event", card.name, card.label, *gap, f"{card.points:+}") for card in film.events),
        ("Total", "", "", *gap, film.total),
    ]
    events = f"{counted(len(film.events), 'event')}: {listed(e.name for e in film.events)}"
    verdict = (
        "Nominated: {} is above {:g}.\n"
        if film.is_nominated(settings)
        else "Not nominated: {} is not above {:g}.\n"
    )
    return [
        f"{film.script.name} ({film.script.label or 'named'}) + {film.twist.name} "
        f"({film.twist.label})\n",
        ScoreTable(rows, word_columns=3),
        f"\nCounted {counted(film.cast_size, 'actor')} and "
        f"{events if film.events else 'no events'}.",
        verdict.format(film.total, film.nomination_bar(settings)),
    ]


SCORING = Scoring(_score, "films", (ACTORS, FILM, GENRES))
