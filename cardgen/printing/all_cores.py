"""Laying out a large deck on every core.

Each other core has a fork of this process. It sends back a card's PDF operators in place of its
shapes, which would take longer to send than to make.
"""

import io
import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cache, cached_property, partial
from typing import TYPE_CHECKING, Any, NamedTuple

from cardgen.decks.model import Card
from cardgen.layout.assets.art import OPEN_ART, Art
from cardgen.layout.assets.font import OPEN_FONTS, Font
from cardgen.layout.shapes import Drawing, DrawnIcon, Shape
from cardgen.press.content import Content, UsedArt, UsedFont, Words, content_of, used_font, uses_in
from cardgen.printing.card_work import CardMaker, CardWork

if TYPE_CHECKING:
    from multiprocessing.connection import Connection
    from multiprocessing.sharedctypes import Synchronized

CARDS_FOR_A_CORE = 120
"""A core that gets fewer does not earn the time that it takes to start."""
_MOST_CORES = 8
_LEFT_FOR_THE_PARENT = 3
"""It lays out the last batches while the others pack what they have made."""
Batches = Sequence[Sequence[Card]]
Made = dict[int, list[CardWork]]
"""By the batch's index."""


def cores_for(card_count: int) -> int:
    """A fork is safe only on Linux, and only while no other thread may be holding a lock."""
    if sys.platform != "linux" or threading.active_count() > 1:
        return 1
    return max(1, min(len(os.sched_getaffinity(0)), card_count // CARDS_FOR_A_CORE, _MOST_CORES))


class PaintedDrawing(Drawing):
    """A face that another core made. Whatever asks for its shapes has them made again here."""

    def __init__(self, content: Content, icons: frozenset[DrawnIcon]) -> None:
        self.content = content
        self._credited = icons
        self.remake: Callable[[], Drawing] | None = None

    @cached_property
    def shapes(self) -> list[Shape]:  # type: ignore[override]
        assert self.remake
        return self.remake().shapes


class _Report(NamedTuple):
    made: Made
    answers: dict[Any, object]
    """Those of its layout folder."""
    computers_fonts: dict[str, Any]


def on_all_cores(
    maker: CardMaker, batches: Batches, cores: int, advance: Callable[[int], None]
) -> Made:
    """Returns the batches that were made. `advance` is told how many have been begun.

    A batch is missing if its core failed, or needed a font or a picture that is not open here.
    """
    import multiprocessing

    context = multiprocessing.get_context("fork")
    try:
        begun = context.Value("i", 0)
    except (OSError, ImportError):  # Some sandboxes have no locks between processes.
        return {}
    opened: dict[int, Art | Font] = {**OPEN_ART}
    opened.update(OPEN_FONTS)
    processes, connections = [], list["Connection"]()
    try:
        # A worker of a script's own pool may not have children.
        for _ in range(0 if multiprocessing.current_process().daemon else cores - 1):
            with suppress(OSError):  # With no room for another process, this one does more.
                ours, theirs = context.Pipe(duplex=False)
                connections.append(ours)
                with theirs:
                    work = partial(_work_apart, maker, batches, begun, opened, theirs, connections)
                    process = context.Process(target=work, daemon=True)
                    process.start()
                processes.append(process)
        # These are slow to load, and the other cores need not wait for that.
        from cardgen.press import pdf, pdf_fonts

        pdf.unused_font()
        made: Made = {}
        for index, works in _taken_in_turn(maker, batches, begun, len(batches)):
            made[index] = works
            advance(index + 1)
        gaps = uses_in(_painted(*made.values()))
        pdf_fonts.prepare_glyphs(gap for gap in gaps if type(gap) is Words)
        # Equal content is quick to compare only if it is one object.
        known = {gap: gap for gap in gaps if type(gap) is Content}
        for connection in connections:
            with suppress(EOFError, OSError):
                report = _Unpickler(connection.recv_bytes(), opened, known).load()
                made |= _received(report, maker, batches)
        return made
    finally:
        for connection in connections:
            connection.close()
        # They take a while to go, and multiprocessing waits for them later.
        for process in processes:
            process.kill()


def _taken_in_turn(
    maker: CardMaker, batches: Batches, begun: "Synchronized[int]", end: int
) -> Iterator[tuple[int, list[CardWork]]]:
    while True:
        with begun.get_lock():
            index = begun.value
            if index >= end:
                return
            begun.value += 1
        works = maker.work_for(batches[index])
        if works[-1].is_over_budget:
            begun.value = len(batches)
        # Painting is done in turn too, or one core would end long after the others.
        _painted(works)
        yield index, works


def _painted(*batches: list[CardWork]) -> list[Content]:
    pieces = (work.laid.piece for batch in batches for work in batch if work.laid)
    return [content_of(face.drawing) for piece in pieces for face in piece.faces]


def _work_apart(
    maker: CardMaker,
    batches: Batches,
    begun: "Synchronized[int]",
    opened: dict[int, Art | Font],
    connection: "Connection",
    parents_connections: Sequence["Connection"],
) -> None:
    # With these open here too, sending to a parent that has been killed would never end.
    for each in parents_connections:
        each.close()
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    @cache
    def can_be_sent(gap: object) -> bool:
        if type(gap) is Content:
            return all(map(can_be_sent, gap.gaps))
        if type(gap) is Words:
            return id(gap.font.font) in opened
        return type(gap) is not UsedArt or id(gap.art) in opened

    made: Made = {}
    for index, works in _taken_in_turn(maker, batches, begun, len(batches) - _LEFT_FOR_THE_PARENT):
        if all(map(can_be_sent, _painted(works))):
            made[index] = works
    engine, data = maker.engine, io.BytesIO()
    pickler = pickle.Pickler(data, pickle.HIGHEST_PROTOCOL)
    pickler.dispatch_table = {
        Drawing: _as_painted,
        Art: _by_address,
        Font: _by_address,
        UsedFont: _as_used,
    }
    pickler.dump(_Report(made, engine.folder.answers, engine.fonts.from_computer))
    with suppress(OSError):  # The build has been stopped.
        connection.send_bytes(data.getbuffer())


def _as_painted(drawing: Drawing) -> Any:
    return PaintedDrawing, (drawing.content, drawing.credited_icons)


def _as_used(used: UsedFont) -> Any:
    """It comes back as this process's own object, which is quick to compare."""
    return used_font, (used.font,)


def _by_address(font_or_art: Font | Art) -> Any:
    """What was open before the fork has the same address in both processes."""
    return _OpenedAt, (id(font_or_art),)


class _OpenedAt(int):
    """An address, in whose place `_Unpickler` puts the font or the picture that is there."""


class _Unpickler(pickle.Unpickler):
    def __init__(
        self, data: bytes, opened: dict[int, Art | Font], known: dict[Content, Content]
    ) -> None:
        super().__init__(io.BytesIO(data))
        self._opened, self._known = opened, known

    def find_class(self, module: str, name: str) -> Any:
        found = super().find_class(module, name)
        if found is _OpenedAt:
            return self._opened.__getitem__
        return self._content if found is Content else found

    def _content(self, *fields: Any) -> Content:
        content = Content(*fields)
        return self._known.setdefault(content, content)


def _received(report: _Report, maker: CardMaker, batches: Batches) -> Made:
    engine = maker.engine
    engine.folder.answers = report.answers | engine.folder.answers
    engine.fonts.from_computer |= report.computers_fonts
    for index, works in report.made.items():
        for card, work in zip(batches[index], works, strict=False):
            for side, face in enumerate(work.laid.piece.faces if work.laid else ()):
                assert isinstance(face.drawing, PaintedDrawing)
                face.drawing.remake = partial(_drawing_of, maker, card, side)
    return report.made


def _drawing_of(maker: CardMaker, card: Card, side: int) -> Drawing:
    return maker.laid_out(card).piece.faces[side].drawing
