"""The editions' playtests in words and tables."""

from collections import Counter
from collections.abc import Iterator, Sequence

from cardgen.balance.report import BalanceReport, ReportSection
from cardgen.names import counted
from cardgen.playtests.editions import CardFigure, CardNote, Edition
from cardgen.referee.feedback import QUESTIONS
from cardgen.referee.game_pages import EFFECT_ON_WINNING


def heading(edition: Edition) -> str:
    return f"{edition.title}, " + (
        f"edition {edition.edition}" if edition.edition else "edition unknown"
    )


def _tallied(counts: Counter[str]) -> str:
    return ", ".join(f"{words} ({count})" for words, count in counts.most_common())


def facts(edition: Edition) -> Iterator[tuple[str, str]]:
    yield "Games", f"{edition.games}, of which {len(edition.minutes)} finished"
    if minutes := edition.minutes:
        spread = f", from {min(minutes):.0f} to {max(minutes):.0f}" * (len(minutes) > 1)
        yield "Minutes", f"{edition.usual_minutes:.0f}{spread}"
        yield "Winners", _tallied(edition.winners)
    yield from ((QUESTIONS[name][0], _tallied(counts)) for name, counts in edition.answers.items())


def note_row(note: CardNote) -> tuple[str, str, str]:
    """What it is about, what it says, and its cell."""
    remark = note.remark
    about = f"{remark.name} ({remark.label})" if remark.card else "The game"
    words = " ".join(filter(None, (remark.thumb and f"Thumb {remark.thumb}.", remark.text)))
    where = str(note.place) if note.place.file else "not in the workbook" * bool(remark.card)
    return (
        about,
        words + f" — {remark.author}" * bool(remark.author),
        where + ", since changed" * note.is_changed,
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
        report.sections.append(ReportSection(heading(each), words, [], ("", ""), [*facts(each)]))
        if each.notes:
            rows = list(map(note_row, each.notes))
            report.sections.append(
                ReportSection("Notes", heading(each), [], ("About", "Note", "Cell"), [*rows])
            )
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
