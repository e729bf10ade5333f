"""A project's memory of its workbooks: following their renames, and writing it down."""

import os
from collections.abc import Callable, Mapping, Sequence
from functools import cache, reduce
from pathlib import Path

from msgspec.structs import replace

from cardgen.decks.deck_names import moved_designs
from cardgen.decks.memory import DeckMemory, WorkbookMemory, first_name, unused_name, with_former
from cardgen.decks.model import Deck, GameData, SheetReading
from cardgen.decks.renames import ALIKE, SheetWords, follow, workbook_likeness
from cardgen.decks.settings import DeckSetting
from cardgen.files import write_whole
from cardgen.printing.proofs import DeckProof
from cardgen.problems import Fix, ProblemError, has_errors
from cardgen.project import memory_file
from cardgen.project.folder import Folder
from cardgen.project.settings_file import settings_path
from cardgen.project.settings_writer import settings_text, with_fix, with_renames
from cardgen.sheets.workbook import Workbook


class ProjectMemory:
    def __init__(self, folder: Folder, open_workbook: Callable[[Path], Workbook]) -> None:
        self._folder, self._open = folder, open_workbook
        self._words = cache(lambda path: SheetWords(open_workbook(path)))
        self.workbooks = memory_file.read_memory(folder.root)
        """By today's names, as far as renames have been followed."""
        self._stored_as = {name: name for name in self.workbooks}
        """The name that each has in the project's files."""
        self._stored_files = {name: memory.file for name, memory in self.workbooks.items()}
        self._has_cells: set[str] = set()

    def of(self, path: Path) -> WorkbookMemory:
        """Returns what is remembered of this workbook, under this name or an earlier one."""
        if path.stem in self.workbooks:
            may_be_renamed = len(self.workbooks) > 1 and self._likeness(path.stem, path) <= ALIKE
        else:
            may_be_renamed = len(self._paths()) < len(self.workbooks)
        if may_be_renamed:
            self._follow_renames(path)
        if path.stem in self.workbooks:
            return self._with_cells(path.stem)
        own = unused_name(path.stem, self.keys())
        return WorkbookMemory(former_names=[] if own == path.stem else [own])

    def keys(self) -> list[str]:
        """Returns the names that the remembered workbooks' prints are recorded under."""
        return [first_name(name, memory.former_names) for name, memory in self.workbooks.items()]

    def files(self) -> list[Path]:
        return [self._folder.root / memory.file for memory in self.workbooks.values()]

    def name_now(self, stored: str) -> str | None:
        """Returns today's name of the workbook that the project's files know by this one."""
        return next((now for now, name in self._stored_as.items() if name == stored), None)

    def designs_of_others(self, path: Path) -> list[str]:
        others = {name: memory for name, memory in self.workbooks.items() if name != path.stem}
        return [each for name, memory in others.items() for each in moved_designs(name, memory)]

    def _paths(self) -> dict[str, Path]:
        """Returns the file of each remembered workbook whose name is still there."""
        own = {path.stem: path for path in self._folder.designers_workbooks()}
        stored = {name: self._folder.root / memory.file for name, memory in self.workbooks.items()}
        found = {name: own.get(name, path) for name, path in stored.items()}
        return {name: path for name, path in found.items() if path.is_file() and path.stem == name}

    def _with_cells(self, name: str) -> WorkbookMemory:
        if (key := first_name(name, self.workbooks[name].former_names)) not in self._has_cells:
            data_folder = self._folder.data_folder
            self.workbooks[name] = memory_file.with_cells(data_folder, name, self.workbooks[name])
            self._has_cells.add(key)
        return self.workbooks[name]

    def _likeness(self, name: str, path: Path) -> float:
        memory = self._with_cells(name)
        try:
            return workbook_likeness(memory, self._open(path), self._words(path))
        except ProblemError:  # It is reported when that workbook is read.
            return 0

    def _follow_renames(self, asked: Path) -> None:
        own = self._folder.designers_workbooks()
        paths = {path.stem: path for path in (*self._paths().values(), *own, asked)}
        names = follow(
            list(self.workbooks), paths, lambda old, new: self._likeness(old, paths[new])
        )
        for old in (name for name in self.workbooks if name not in names):
            names[old] = unused_name(old, [*paths, *names.values()], "{} (gone {})")
        followed = {}
        for old, memory in self.workbooks.items():
            new = names[old]
            file = self._file_name(paths[new]) if new in paths else memory.file
            former = with_former(memory.former_names, old, new)
            followed[new] = replace(memory, file=file, former_names=former)
        self.workbooks = followed
        self._stored_as = {names[old]: stored for old, stored in self._stored_as.items()}

    def _file_name(self, path: Path) -> str:
        root, path = self._folder.root, Path(os.path.normpath(path.absolute()))
        return (path.relative_to(root) if path.is_relative_to(root) else path).as_posix()

    def renamed_files(self) -> dict[str, str]:
        """Returns today's name of each file that is renamed since the memory was written."""
        pairs = (
            (self._stored_files[old], self.workbooks[new].file)
            for new, old in self._stored_as.items()
        )
        return {
            Path(old).name: Path(new).name for old, new in pairs if Path(old).stem != Path(new).stem
        }

    def remember(self, path: Path, game: GameData, proofs: Sequence[DeckProof]) -> None:
        """`proofs` are the decks that were laid out, if any. One with errors is left as it was."""
        if not game.listed or not game.listed.memory.decks:
            return
        memory = game.listed.memory
        decks = dict(memory.decks)
        laid_out = {proof.deck.name: proof for proof in proofs}
        moved: list[Fix] = []
        for name, deck in game.decks.items():
            proof = laid_out.get(name)
            reading = proof.reading if proof else deck.reading
            if deck.memory and reading and not (proof and has_errors(proof.problems)):
                decks[name] = _with_design(deck.memory, deck, reading)
                if reading.cells != deck.settings.cells:
                    moved += deck.settings.fixes("", {DeckSetting.CELLS: str(reading.cells)})
        words, present = self._words(path), self._open(path).sheets
        sheets = {deck.sheet for deck in decks.values()}
        samples = {sheet: each for sheet, each in memory.samples.items() if sheet in sheets}
        samples |= {sheet: words.sample(sheet) for sheet in present if sheet in sheets}
        memory = replace(memory, file=self._file_name(path), decks=decks, samples=samples)
        self.workbooks[path.stem] = memory
        self._has_cells.add(first_name(path.stem, memory.former_names))
        self._write(path.stem, game.listed.renamed, moved)

    def remember_cells(self, path: Path, game: GameData) -> None:
        """Notes where each deck's Cells lie, and leaves the rest for a step that isn't undone."""
        if not game.listed or path.stem not in self.workbooks:
            return
        decks = dict(game.listed.memory.decks)
        for name, deck in game.decks.items():
            if name in decks and deck.memory and (now := deck.memory.seen) and now.placement:
                seen = decks[name].seen
                own = replace(seen, placement=now.placement) if seen else None
                decks[name] = replace(decks[name], seen=own) if own else deck.memory
        if decks != game.listed.memory.decks:
            self.workbooks[path.stem] = replace(game.listed.memory, decks=decks)
            self._write(path.stem, game.listed.renamed, ())

    def _write(self, name: str, renamed_decks: Mapping[str, str], moved: Sequence[Fix]) -> None:
        """The settings go first: under today's names they hold with the old memory too."""
        root = self._folder.root
        renamed = {old: new for new, old in self._stored_as.items() if old != new}
        if (renamed or renamed_decks or moved) and settings_path(root).exists():
            before = settings_text(root)
            text = with_renames(before, renamed, self.renamed_files(), name, renamed_decks)
            text = reduce(with_fix, moved, text)
            if text != before:
                write_whole(settings_path(root), text.encode())
        # Another build may have remembered another workbook since this one began.
        stored = memory_file.read_memory(root)
        kept = {each: memory for each, memory in stored.items() if each not in renamed}
        changed = {each: self.workbooks[each] for each in (*renamed.values(), name)}
        memory_file.write_cells(self._folder.data_folder, name, self.workbooks[name])
        memory_file.write_memory(root, kept | changed)
        self._stored_as = {each: each for each in self.workbooks}
        self._stored_files = {each: memory.file for each, memory in self.workbooks.items()}


def _with_design(memory: DeckMemory, deck: Deck, reading: SheetReading) -> DeckMemory:
    return replace(
        memory,
        design=deck.design if deck.has_own_layouts else "",
        awaiting_a_place=[column.name for column in reading.awaiting_a_place],
    )
