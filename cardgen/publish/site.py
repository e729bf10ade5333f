"""Building a game's site. Nothing is written unless all of it can be.

It is made from today's game and the editions that were named or published, and from no other print.
"""

from collections.abc import Sequence

from cardgen.decks.workbook import rules_to_play
from cardgen.names import counted, listed, short_list
from cardgen.press.table_contents import Table
from cardgen.press.tabletop import SavedObject
from cardgen.press.vtt.archive import archive_of, check_size
from cardgen.printing.naming import IsToday, release_for, reused_name
from cardgen.printing.online_table import FOLDER, table_of
from cardgen.printing.options import BuildOptions, Result, SiteEdition, no_record_warning
from cardgen.printing.printings import edition_words, keep_print, printing_of
from cardgen.printing.proofs import GameProof
from cardgen.printing.rules_sheet import rules_sheets
from cardgen.printing.site_folder import SITE, SiteFolder
from cardgen.problems import Kind, Problem, ProblemError, errors, warning
from cardgen.progress import Progress
from cardgen.publish import hosts
from cardgen.publish.history import history_of
from cardgen.publish.kits import Kit, LayOut, Pdfs, tables_of
from cardgen.publish.libraries import fetch_libraries
from cardgen.publish.offline import service_worker
from cardgen.publish.pages import site_pages
from cardgen.publish.referee_files import coded_cards, referee_files
from cardgen.record.records import Purpose, Records, now
from cardgen.record.releases import Release, Releases, form_of

_TABLES = {"tts": f"{FOLDER}/table.json", "vtt": "table.vtt"}


def write_site(
    full: Kit,
    pale: Kit,
    lay_out: LayOut,
    is_today: IsToday,
    options: BuildOptions,
    records: Records,
    progress: Progress,
) -> Result:
    game, folder = full.proof, SiteFolder(options.out / full.proof.name / SITE)
    rules = rules_to_play(game.game)
    refereed = rules if rules and rules.pages else None
    if refereed:
        fetch_libraries()  # first, as it is the likeliest to fail
    earlier = Releases(records).of(full.printing.workbook)
    release = release_for([full.printing], options.name, earlier, is_today, True)
    tables = tables_of(full, pale, lay_out, earlier)
    kits = [kit for table in tables for kit in (table.pale, table.full)]
    if stopped := errors([problem for kit in kits for problem in kit.proof.problems]):
        return Result(stopped)
    releases = [*(each for each in earlier if each.is_on_site and each is not release), release]
    if not earlier or earlier[-1] is not release:
        release.made = now()
    release.note = release.note if options.note is None else options.note
    release.publish()
    release.add([form_of(kit.printing, Purpose.SITE) for kit in kits])

    pdfs = Pdfs(release.name, progress)
    downloads = [(table, pdfs.of_kit(table, table is tables[-1])) for table in tables]
    history = history_of(releases, tables, pdfs)
    pages: dict[str, bytes] = {}
    icons = None
    if refereed:
        has_rules = bool(rules_sheets(game.game))
        pages, icons = referee_files(refereed, full.printing, releases, has_rules)
    table, left_out = _online_tables(game, progress)
    offered = {kind: file for kind, file in _TABLES.items() if file in table}
    pages |= site_pages(game, downloads, history, offered, icons, progress)
    # Without .nojekyll, GitHub Pages would put the site through Jekyll. The worker comes last, so
    # that a phone never takes an update that is half there.
    files = {".nojekyll": b"", **pdfs.files, **table, **pages}
    files["service-worker.js"] = service_worker(pages)

    folder.check(files)
    problems = _keep(full, release, folder, records)
    problems += reused_name(release, earlier) if options.name else []
    decks = (
        deck for each in releases for form in each.forms for deck in form.printing.decks.values()
    )
    removed = folder.write(files, {card.look for deck in decks for card in deck.cards})
    notes = [_contents_note(game, releases), *_other_notes(game, releases, records, removed, pdfs)]
    return Result(
        [*pdfs.problems, *problems, *left_out, *hosts.too_large(files, folder.path)],
        [*notes, *hosts.too_many(files)],
        sites=[folder.path],
        editions=[
            SiteEdition(game.name, each.main_form.edition, each.name or None, each is release)
            for each in releases
        ],
    )


def _online_tables(game: GameProof, progress: Progress) -> tuple[dict[str, bytes], list[Problem]]:
    """Tabletop Simulator fetches its pictures, so its table needs the site's address."""
    table = table_of(game.game, [(deck, deck.proofs) for deck in game.decks], True)
    files = _saved_object(table, game.game.address, progress) if game.game.address else {}
    try:
        check_size(table)
    except ProblemError as error:
        return files, [warning(f"the site has no table for a browser: {error}")]
    return files | {_TABLES["vtt"]: archive_of(table, progress).data}, []


def _saved_object(table: Table, address: str, progress: Progress) -> dict[str, bytes]:
    saved = SavedObject(table, lambda file: f"{address}{FOLDER}/{file}")
    files = {f"{FOLDER}/{name}": data for name, data in saved.pictures.files(progress)}
    return files | {_TABLES["tts"]: saved.saved(table.title)}


def _keep(kit: Kit, release: Release, folder: SiteFolder, records: Records) -> list[Problem]:
    game = kit.proof
    try:
        for deck in (*game.decks, None):
            printing = printing_of(game, deck, kit.options.given)
            keep_print(records, game, deck, printing, folder.path, Purpose.SITE)
        Releases(records).keep(release)
        Releases(records).keep_address(release.workbook, game.game.address)
    except ProblemError as error:
        if error.problem.kind is not Kind.READ_ONLY:
            raise
        return [no_record_warning()]
    return []


def _contents_note(game: GameProof, releases: Sequence[Release]) -> str:
    *earlier, today = (edition_words(each.main_form.edition, each.name) for each in releases)
    others = f", and the earlier {listed(reversed(earlier))}" if earlier else ", and no other"
    return f"the site of {game.game.title} holds edition {today}{others}"


def _other_notes(
    game: GameProof, releases: Sequence[Release], records: Records, removed: int, pdfs: Pdfs
) -> list[str]:
    notes, data = [], game.game
    known = coded_cards(releases, data.rules)
    printed = (p for p in records.all_printings(data.rules, False) if known and p.is_kit)
    own = (each for each in printed if each.workbook == releases[-1].workbook)
    if others := [p.edition for p in own if any(c.code not in known for c in p.coded_cards())]:
        editions = short_list(dict.fromkeys(others), 3)
        notes.append(
            f"a phone refuses the cards that only {editions} had. If players have such a print, "
            "give that edition a name, and publish again; the site will then name all its cards"
        )
    if removed:
        notes.append(f"removed {counted(removed, 'picture')} of a table that was only tried")
    if pdfs.are_packed_harder:
        notes.append("the site's largest PDFs have their pictures packed harder, to upload")
    facts = {"Players": data.about.players, "Time": data.about.time}
    if lacking := [name for name, given in facts.items() if not given]:
        notes.append(f"for its front page, give {listed(lacking)} on a Game sheet")
    return notes
