"""Playtests: players' notes beside their cards, the referee, and the bots."""

import tempfile
from dataclasses import replace
from pathlib import Path

from starlette.requests import Request
from starlette.routing import Route

from cardgen.app import messages
from cardgen.app.editor.session import Session
from cardgen.app.jobs import Job, Jobs
from cardgen.app.pages import Pages, Variables
from cardgen.app.referee_server import RefereeServer
from cardgen.app.requests import Json, Requests
from cardgen.app.state import PreviewState, ShownCard
from cardgen.balance.bots import SimulationOptions
from cardgen.balance.playable import bots_for
from cardgen.balance.runner import Runner
from cardgen.decks.workbook import rules_to_play
from cardgen.playtests import inbox, report
from cardgen.playtests.editions import Edition, PlayersNote
from cardgen.problems import Place, Problem, ProblemError, raise_first
from cardgen.project.balance import study
from cardgen.project.playtesting import playtested_editions


def playtest_routes(
    session: Session, requests: Requests, pages: Pages, jobs: Jobs, referee: RefereeServer
) -> list[Route]:
    preview, folder = session.preview, session.preview.folder

    def page(_: Request) -> Variables:
        showing, problems, editions = preview.showing, list[Problem](), []
        try:
            editions = playtested_editions(folder, preview.workbooks(), lambda _: {}, problems)
        except ProblemError as error:
            problems.append(error.problem)
        games = {path.stem: game.data for path, game in showing.games.items()}
        return {
            "editions": [(each, _by_card(each, showing)) for each in reversed(editions)],
            "problems": problems,
            "report": report,
            "games": games,
            "refereed": [name for name, game in games.items() if rules_to_play(game)],
            "played": [name for name, game in games.items() if bots_for(game)],
            "referee": referee,
        }

    def take_in(asked: messages.Upload, data: bytes) -> Json:
        with tempfile.TemporaryDirectory() as scratch:
            (path := Path(scratch, "playtest")).write_bytes(data)
            problems = inbox.take_in(folder.data_folder, [path])
        raise_first([replace(each, place=Place(asked.name)) for each in problems])
        return {}

    def start_referee(asked: messages.Referee) -> Json:
        referee.start(asked.workbook, bool(asked.for_phones))
        return {}

    def stop_referee(_: messages.Nothing) -> Json:
        referee.stop()
        return {"notice": "The referee has stopped. Its games are saved."}

    def run_bots(asked: messages.Bots) -> Json:
        path = session.named_workbook(asked.workbook)

        def work(job: Job) -> None:
            wanted = SimulationOptions(asked.games or 0, asked.players or None)
            found, job.problems = study(folder, path, wanted, Runner(1, None, job.progress))
            if found:
                job.files, job.notes = [found.path], [each.text for each in found.report.findings]

        jobs.run(work)
        return {}

    post = requests.taking_json
    endpoints = {
        "add": requests.taking_file(messages.Upload, take_in, lambda _: inbox.MOST_BYTES),
        "referee": post(messages.Referee, start_referee),
        "stop": post(messages.Nothing, stop_referee),
        "bots": post(messages.Bots, run_bots),
    }
    posts = (
        Route(f"/playtests/{name}", each, methods=["POST"]) for name, each in endpoints.items()
    )
    return [pages.route("/playtests", "playtests.html", page), *posts]


def _by_card(
    edition: Edition, showing: PreviewState
) -> list[tuple[ShownCard | None, list[PlayersNote]]]:
    """Returns its notes with today's card for each. Those that have none come first."""
    cards = {
        (deck.deck.table.origin.file, deck.deck.table.origin.sheet, card.row): card
        for game in showing.games.values()
        for deck in game.decks
        if deck.deck.table
        for card in deck.cards
    }
    groups: dict[int, tuple[ShownCard | None, list[PlayersNote]]] = {id(None): (None, [])}
    for note in edition.notes:
        place = note.found.place
        card = (
            cards.get((place.file, place.sheet, min(place.rows, default=-1))) if note.card else None
        )
        groups.setdefault(id(card), (card, []))[1].append(note)
    return [group for group in groups.values() if group[1]]
