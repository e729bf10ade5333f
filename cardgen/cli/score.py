from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cardgen.cli import options, terminal
from cardgen.names import counted, listed
from cardgen.problems import UsageError

if TYPE_CHECKING:
    from cardgen.games.hollywood_rehash.cards import Settings
    from cardgen.games.hollywood_rehash.film import Film


def score(
    given: Annotated[
        list[str],
        typer.Argument(
            metavar="CARD...", help="Photos, codes, printed IDs or names, in any order."
        ),
    ],
    cards: options.CardFiles = None,
    actors: Annotated[
        int | None,
        typer.Option(min=2, max=5, metavar="N", help="The cast size, in the advanced game."),
    ] = None,
    film: Annotated[
        str | None, typer.Option(metavar="TITLE", help="A named film, in place of a script.")
    ] = None,
    genres: Annotated[
        str | None, typer.Option(metavar="A,B", help="The named film's two genres.")
    ] = None,
    as_json: options.Json = False,
) -> None:
    """Score a Hollywood Rehash film, or a whole studio."""
    from cardgen.games.hollywood_rehash.cards import RULES
    from cardgen.project.catalogue import Catalogue, read_card_files
    from cardgen.project.folder import Project
    from cardgen.referee.rehash import scoring
    from cardgen.referee.rehash.tray import own_film

    with terminal.reporting(as_json):
        pair = [genre for genre in (genres or "").split(",") if genre.strip()]
        if (film is not None or genres is not None) and (not film or len(pair) != 2):
            raise UsageError(
                "a named film needs a title and two genres",
                hint='write --film "Jaws" --genres Horror,Thriller',
            )
        catalogue = Catalogue(Project(Path.cwd()), RULES, read_card_files(cards or ()))
        scores = scoring.score(
            catalogue, given, actors, own_film(catalogue, film, pair) if film else None
        )
    if as_json:
        films = [_as_json(each, scores.settings) for each in scores.films]
        terminal.show_json({"films": films, "problems": [p.as_json() for p in scores.problems]})
    else:
        terminal.show_problems(scores.problems)
        for each in scores.films:
            _show(each, scores.settings)
    terminal.finish(scores.problems)


def _as_json(film: "Film", settings: "Settings") -> dict[str, object]:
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


def _show(film: "Film", settings: "Settings") -> None:
    assert film.script and film.twist
    terminal.say(
        f"{film.script.name} ({film.script.label or 'named'}) + {film.twist.name} "
        f"({film.twist.label})\n"
    )
    gap = [""] * len(film.genres)
    terminal.show_table(
        [
            ("", "", "", *film.genres, "Total"),
            *(
                (card.role, card.name, card.label, *film.points(card), sum(film.points(card)))
                for card in film.talent
            ),
            *(("Event", card.name, card.label, *gap, f"{card.points:+}") for card in film.events),
            ("Total", "", "", *gap, film.total),
        ],
        left=3,
    )
    events = f"{counted(len(film.events), 'event')}: {listed(e.name for e in film.events)}"
    terminal.say(
        f"\nCounted {counted(film.cast_size, 'actor')} and "
        f"{events if film.events else 'no events'}."
    )
    verdict = (
        "Nominated: {} is above {:g}.\n"
        if film.is_nominated(settings)
        else "Not nominated: {} is not above {:g}.\n"
    )
    terminal.say(verdict.format(film.total, film.nomination_bar(settings)))
