"""Editions: naming, comparing and withdrawing them. Download makes the patch and the site."""

from pathlib import Path
from typing import NamedTuple

from starlette.requests import Request
from starlette.routing import Route

from cardgen.app import messages
from cardgen.app.editor.session import Session
from cardgen.app.pages import Pages, Variables
from cardgen.app.requests import Json, Requests
from cardgen.app.state import Preview
from cardgen.play.printing import KIT
from cardgen.printing.print_options import options_in
from cardgen.problems import ProblemError
from cardgen.project.comparing import changes_between
from cardgen.project.workbooks import Workbooks
from cardgen.record.records import Purpose, local_time
from cardgen.record.releases import Releases, names_of


class ShownEdition(NamedTuple):
    edition: str
    names: list[str]
    note: str
    when: str
    how: list[str]
    is_printed: bool
    is_published: bool
    paper: str | None
    sides: str | None


def _record_name(preview: Preview, workbook: Path) -> str:
    """A workbook that can't be read just now still has its editions."""
    game = preview.game(workbook)
    return (
        game.record_name(workbook) if game.listed else Workbooks(preview.folder).key(workbook.stem)
    )


def editions_of(preview: Preview, workbook: Path) -> list[ShownEdition]:
    """Returns the kits that were printed, named or published. The latest comes first."""
    records, name = preview.folder.records, _record_name(preview, workbook)
    releases = Releases(records).of(name)
    on_sites = [each for each in releases if each.is_on_site]
    mains, found = {each.main_form.edition for each in on_sites}, []
    for each in (e for e in records.editions() if (e.workbook, e.deck) == (name, KIT)):
        if each.purpose is Purpose.PAPER or each.edition in mains:
            own = [release for release in releases if release.has_edition(each.edition)]
            options = options_in(each.options)
            shown = ShownEdition(
                each.edition,
                list(names_of(each.edition, on_sites)),
                own[-1].note if own else "",
                local_time(each.last_built),
                options.without_paper().words,
                each.purpose is Purpose.PAPER,
                any(release.is_published for release in own),
                options.paper,
                options.sides,
            )
            found.append(shown)
    return found[::-1]


def edition_routes(session: Session, requests: Requests, pages: Pages) -> list[Route]:
    preview, project = session.preview, session.preview.project

    def page(request: Request) -> Variables:
        asked = request.query_params
        earlier, later = asked.get("since", ""), asked.get("until", "")
        paths, path, editions, changes, problem = [], None, [], None, None
        try:
            paths, path = preview.workbooks(), session.workbook(asked.get("workbook"))
            editions = editions_of(preview, path)
            changes = changes_between(preview.folder, path, earlier, later) if earlier else None
        except ProblemError as error:
            problem = error.problem
        found = {"editions": editions, "changes": changes, "problem": problem}
        return {"paths": paths, "path": path, "since": earlier, "until": later, **found}

    def name(asked: messages.OfEdition) -> Json:
        named = (each.edition for each in project.editions() if each.name)
        if not asked.name.strip() and asked.edition in named:
            raise ProblemError("it still has its name", hint="Withdraw takes that away")
        problems = project.name_edition(asked.edition, asked.name) if asked.name.strip() else []
        project.note_edition(asked.edition, asked.note)
        return {"notice": " ".join(each.message for each in problems) or "Saved."}

    def withdraw(asked: messages.OfEdition) -> Json:
        project.withdraw_edition(asked.edition)
        return {"notice": "It leaves your site when you next make that, and upload it."}

    post = requests.taking_json
    return [
        pages.route("/editions", "editions.html", page),
        Route("/editions/name", post(messages.OfEdition, name), methods=["POST"]),
        Route("/editions/withdraw", post(messages.OfEdition, withdraw), methods=["POST"]),
    ]
