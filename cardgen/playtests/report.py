"""The editions' playtests in words and tables."""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import datetime

from cardgen.balance.report import BalanceReport, ReportSection
from cardgen.names import counted
from cardgen.playtests.editions import CardFigure, Edition, PlayersNote
from cardgen.playtests.site_notes import Seat, SiteNote
from cardgen.printing.printings import edition_words
from cardgen.referee.feedback import QUESTIONS
from cardgen.referee.game_pages import EFFECT_ON_WINNING


def heading(edition: Edition) -> str:
    return f"{edition.title}, edition {edition_words(edition.edition, edition.name) or 'unknown'}"


def _tallied(counts: Counter[str]) -> str:
    return ", ".join(f"{words} ({count})" for words, count in counts.most_common())


def facts(edition: Edition) -> Iterator[tuple[str, str]]:
    unfinished = f", of which {edition.finished} finished" * (edition.games > len(edition.told))
    yield "Games", f"{edition.games}{unfinished}"
    if minutes := edition.minutes:
        spread = f", from {min(minutes):.0f} to {max(minutes):.0f}" * (len(minutes) > 1)
        yield "Minutes", f"{edition.usual_minutes:.0f}{spread}"
    if edition.winners:
        yield "Winners", _tallied(edition.winners)
    if decks := edition.decks.items():
        yield "Decks", ", ".join(f"{deck} won {won} of {played}" for deck, (played, won) in decks)
    yield from ((QUESTIONS[name][0], _tallied(counts)) for name, counts in edition.answers.items())


def note_row(note: PlayersNote) -> tuple[str, str, str]:
    """What it is about, what it says, and its cell."""
    card = f"{note.card} ({note.label})" if note.label else note.card
    about = ", ".join(filter(None, (card, note.column))) or "The game"
    about = f"Rules: {note.section}" if note.section else about
    words = " ".join(filter(None, (note.thumb and f"Thumb {note.thumb}.", note.text)))
    place, is_changed, change = note.found
    gone = "not in the workbook" if note.card else "not in the rules" * bool(note.section)
    gone = "not found" if change else gone
    return (
        about,
        words + f" — {note.author}" * bool(note.author),
        (str(place) or gone) + ", since changed" * is_changed + f": {change}" * bool(change),
    )


def _game_row(game: SiteNote) -> tuple[str, str, str, str]:
    def who(seat: Seat) -> str:
        return f"{seat.name} ({seat.deck})" if seat.name and seat.deck else seat.name or seat.deck

    return (
        datetime.fromtimestamp(game.at).strftime("%Y-%m-%d"),
        ", ".join(filter(None, map(who, game.seats))),
        ", ".join(who(seat) for seat in game.seats if seat.has_won),
        f"{game.minutes:.0f}" if game.minutes else "",
    )


def _card_row(card: CardFigure, is_effect: bool) -> tuple[str, ...]:
    value, _, _, times = card.result.estimate
    if not is_effect:
        return card.name, f"{times:.0f}", f"{value:.0%}", str(card.place)
    bots = "" if card.bots is None else f"{100 * card.bots:+.0f}"
    return card.name, f"{times:.0f}", f"{100 * value:+.0f}", bots, str(card.place)


def playtest_report(editions: Sequence[Edition]) -> BalanceReport:
    games, notes = sum(e.games for e in editions), sum(len(e.notes) for e in editions)
    method = f"{counted(games, 'game')} and {counted(notes, 'note')}, by edition."
    report = BalanceReport(
        " and ".join(dict.fromkeys(e.title for e in editions)), method, kind="playtests"
    )
    for each in reversed(editions):
        words = "Minutes run from a game's start in the referee to its last move."
        words *= each.games > len(each.told)
        report.sections.append(ReportSection(heading(each), words, [], ("", ""), [*facts(each)]))
        if each.notes:
            rows = list(map(note_row, each.notes))
            report.sections.append(
                ReportSection("Notes", heading(each), [], ("About", "Note", "Cell"), [*rows])
            )
        if each.told:
            columns, told = ("When", "Players", "Won", "Minutes"), map(_game_row, each.told)
            report.sections.append(ReportSection("Games", heading(each), [], columns, [*told]))
        if each.cards:
            is_effect = each.measure == EFFECT_ON_WINNING
            header = ("Card", "Times played", each.measure, *["For the bots"] * is_effect, "Cell")
            words = (
                "How far its holder's wins were from a fair share, in percentage points. The bots "
                "played today's workbook. "
            ) * is_effect + "A card that was played only a few times shows mostly luck."
            cards = [_card_row(card, is_effect) for card in each.cards]
            report.sections.append(ReportSection("Cards", words, [], header, [*cards]))
    return report
