"""Reading a project's workbooks, each with its own settings and memory."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from cardgen.decks.context import ReadingOptions, WorkbookContext
from cardgen.decks.languages import languages_in
from cardgen.decks.memory import first_name
from cardgen.decks.model import GameData
from cardgen.decks.plain.picture_guesses import CardShape
from cardgen.decks.stated_roles import stated_headings
from cardgen.decks.workbook import read_game, rules_of
from cardgen.files import display_path
from cardgen.layout.assets.folder import LayoutFolder
from cardgen.names import listed, matching, nearest, normalised, quoted, suggestion
from cardgen.play.game import Cut, Size
from cardgen.play.printing import KIT
from cardgen.printing.kit import KitOptions, read_kit
from cardgen.problems import Place, Problem, ProblemError, UsageError, has_errors
from cardgen.project import leftovers
from cardgen.project.folder import Folder
from cardgen.project.remembering import ProjectMemory
from cardgen.project.settings_file import WorkbookTable, read_settings
from cardgen.sheets.workbook import Workbook

_AS_THEY_ARE = ReadingOptions()


class Workbooks:
    """The project's settings and memory as they are now, for the length of one command."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self.opened = cache(Workbook)
        self.settings = read_settings(folder.root)
        self.memory = ProjectMemory(folder, self.opened)

    def game(
        self, path: Path, wanted: Sequence[str] = (), options: ReadingOptions = _AS_THEY_ARE
    ) -> GameData:
        """Returns its decks of cards. One that won't open is a game with a problem and no decks."""
        try:
            workbook = self.opened(path)
            context = self._context(path, options)
            game = read_game(workbook, wanted, context)
        except ProblemError as error:
            return GameData(path.stem, problems=[error.problem])
        tables = [deck for table in self._tables_of(path) for deck in table.decks]
        unused = leftovers.unused_tables(tables, [game], are_all=True)
        offers = leftovers.unused_designs(
            self._folder, path, game, self.names(path), context.other_designs
        )
        for name, problem in offers.items():
            game.decks[name].problems.append(problem)
        renamed = self.memory.renamed_files().items()
        notes = [f"took {new} for {old}, renamed" for old, new in renamed if new == path.name]
        return replace(game, problems=[*game.problems, *unused], notes=notes + game.notes)

    def rules_of(self, path: Path) -> str | None:
        """Returns the name of its rules, or None if it is too broken or too empty to tell."""
        with suppress(ProblemError):
            return rules_of(self.opened(path), self._context(path, _AS_THEY_ARE))
        return None

    def kit(
        self,
        path: Path,
        wanted: Sequence[str],
        options: ReadingOptions,
        kit: KitOptions | None = None,
    ) -> GameData:
        """Returns the game with its rulebook and its box."""
        read = partial(self.game, path, options=options)
        kit = kit or KitOptions(self.settings.printer)
        return read_kit(read, wanted, kit, Place(display_path(path)))

    def kits(
        self,
        paths: Sequence[Path],
        wanted: Sequence[str],
        options: ReadingOptions,
        kit: KitOptions | None = None,
    ) -> dict[Path, GameData]:
        """Returns the games that have a wanted deck, and those too broken to tell."""
        games = {path: self.kit(path, wanted, options, kit) for path in paths}
        broken = {
            p for p, game in games.items() if not game.deck_names and has_errors(game.problems)
        }
        if not broken:
            _require_decks(games, wanted)
            _require_columns(games, options)
        games = {p: game for p, game in games.items() if game.decks or p in broken or not wanted}
        if not options.language:
            return games
        games = _in_language(games, options.language, broken)
        for path, game in games.items():
            if (name := game.output_name(path)) != path.stem and name in self.names(path):
                message = f"{name} is also a workbook, and both would be built into output/{name}"
                raise ProblemError(message, Place(display_path(path)), "rename that workbook")
        return games

    def names(self, beside: Path | None = None) -> set[str]:
        """Returns the names of the workbooks that exist: in the project, or beside this one."""
        return {path.stem for path in self._folder.known_workbooks(self.memory.files(), beside)}

    def paths_called(self, name: str) -> list[Path]:
        known = self._folder.known_workbooks(self.memory.files())
        with suppress(ProblemError):
            return self._folder.workbooks([name])
        return [path for path in known if path.stem == name][:1]

    def key(self, name: str) -> str:
        """Returns the name that a workbook's prints are recorded under."""
        for path in (each for each in self._folder.designers_workbooks() if each.stem == name):
            return first_name(name, self.memory.of(path).former_names)
        memory = self.memory.workbooks.get(name)
        return first_name(name, memory.former_names if memory else [])

    def keys(self) -> dict[str, str]:
        """Returns today's name of each workbook, by the name that its prints are recorded under."""
        own = {self.key(path.stem): path.stem for path in self._folder.designers_workbooks()}
        return dict(zip(self.memory.keys(), self.memory.workbooks, strict=True)) | own

    def unused_settings(
        self, games: Mapping[Path, GameData], wanted: Sequence[str]
    ) -> list[Problem]:
        """Returns a warning for each table of cardgen.toml that is for no deck or no workbook."""
        are_all = not wanted and list(games) == self._folder.own_workbooks()
        names = sorted(self.names() | {path.stem for path in games})
        if not all(self._owner(table, names) for table in self.settings.workbooks):
            # The table may be for a renamed workbook that this command has not read.
            for path in self._folder.designers_workbooks():
                self.memory.of(path)
        lost = [
            table
            for table in self.settings.workbooks
            if not self._owner(table, names) and (are_all or nearest(table.name, names))
        ]
        unused = leftovers.unused_tables(self.settings.decks, games.values(), are_all)
        return unused + leftovers.unused_workbook_tables(lost, names)

    def _context(self, path: Path, options: ReadingOptions) -> WorkbookContext:
        memory, files = self.memory.of(path), self._folder.layouts(path)
        tables = self._tables_of(path)
        return WorkbookContext(
            options,
            [*self.settings.decks, *(deck for table in tables for deck in table.decks)],
            next((table.skip_sheets for table in reversed(tables) if table.skip_sheets), None),
            next((table.title for table in reversed(tables) if table.title), ""),
            memory,
            self.memory.designs_of_others(path),
            files.find,
            files.names,
            partial(_shape_of, files),
            files.picture_or_none,
        )

    def _tables_of(self, path: Path) -> list[WorkbookTable]:
        if not self.settings.workbooks:
            return []
        names = sorted(self.names(path) | {path.stem})
        return [
            table for table in self.settings.workbooks if self._owner(table, names) == path.stem
        ]

    def _owner(self, table: WorkbookTable, names: Sequence[str]) -> str | None:
        """Returns which of these workbooks a table is for, whatever that is called now."""
        for typed in (table.name, Path(table.name).stem):
            once = [
                n for n, each in self.memory.workbooks.items() if matching(typed, each.former_names)
            ]
            found = [self.memory.name_now(typed) or "", *matching(typed, names), *once]
            if owner := next(filter(None, found), None):
                return owner if owner in names else None
        return None


def read_alone(
    path: Path, wanted: Sequence[str], options: ReadingOptions, pictures: LayoutFolder
) -> GameData:
    """Returns a workbook that is in no project yet."""
    context = WorkbookContext(
        options, shape_of=partial(_shape_of, pictures), find_picture=pictures.picture_or_none
    )
    game = read_game(Workbook(path), wanted, context)
    if game.deck_names:
        _require_decks({path: game}, wanted)
        _require_columns({path: game}, options)
    return game


def _shape_of(folder: LayoutFolder, size: Size, name: str, pasted: bytes | None) -> CardShape:
    # Scoring reads workbooks too, and seldom needs the libraries that open pictures.
    from cardgen.layout.assets.pictures import load_art, pasted_art
    from cardgen.layout.boxes.card_sized import drawn_bleed
    from cardgen.layout.shapes import Frame

    if size.cut is not Cut.RECTANGLE:
        return CardShape.UNLIKE
    try:
        art = pasted_art(name, pasted) if pasted else load_art(folder, name)
    except ProblemError:  # The card that prints it says what is wrong.
        return CardShape.UNLIKE
    card, sideways = Frame(0, 0, size.width, size.height), Frame(0, 0, size.height, size.width)
    if drawn_bleed(art, card, is_sure=False) or drawn_bleed(art, sideways, is_sure=False):
        return CardShape.EXACT
    return CardShape.IN_PROPORTION if drawn_bleed(art, card, is_sure=True) else CardShape.UNLIKE


def _require_decks(games: Mapping[Path, GameData], wanted: Sequence[str]) -> None:
    decks = [deck for game in games.values() for deck in game.decks.values()]
    found = {normalised(deck.name) for deck in decks}
    found |= {normalised(deck.table.origin.sheet) for deck in decks if deck.table}
    for name in wanted:
        if normalised(name) not in found:
            offered = dict.fromkeys(name for game in games.values() for name in game.deck_names)
            hint = "the kit is built when no --deck is given" if normalised(name) == KIT else ""
            raise UsageError(
                f"there is no deck {quoted(name)}", hint=hint or suggestion(name, offered)
            )


def _require_columns(games: Mapping[Path, GameData], options: ReadingOptions) -> None:
    tables = [deck.table for game in games.values() for deck in game.decks.values() if deck.table]
    for stated in options.roles if tables else ():
        [typed] = stated.headings
        known = (name in table for table in tables for name in stated_headings(stated, table))
        if normalised(typed) != "none" and not any(known):
            columns = dict.fromkeys(column.name for table in tables for column in table.columns)
            message = f"no deck has a column {quoted(typed)}"
            raise UsageError(message, hint=suggestion(typed, columns))


def _in_language(
    games: dict[Path, GameData], language: str, broken: set[Path]
) -> dict[Path, GameData]:
    known = {path: languages_in(game) for path, game in games.items()}
    wanted = {language, language.partition("-")[0]}
    found = {path: game for path, game in games.items() if wanted & known[path] or path in broken}
    if not found:
        others = sorted(set().union(*known.values()))
        hint = f"use {listed(others, 'or')}" if others else f'add one such as "Name ({language})"'
        raise UsageError(f'no deck has a column in the language "{language}"', hint=hint)
    return found
