"""The Films sheet, and the proof from it that a Take 5 has exactly one answer."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache

from cardgen.decks.validator import CellValidator
from cardgen.names import listed, nearest, normalised, quoted
from cardgen.problems import warning
from cardgen.sheets.cells import Cell
from cardgen.sheets.table import Table

_WITH_YEAR = re.compile(r"(.+?)\s*\((\d{4})\)")


@dataclass(frozen=True)
class Credits:
    title: Cell
    year: int | None
    directors: frozenset[str]
    people: dict[str, str]
    """Directors and cast, by the keys of their names."""


def title_and_year(text: str) -> tuple[str, int | None]:
    dated = _WITH_YEAR.fullmatch(text)
    return (dated[1], int(dated[2])) if dated else (text, None)


@lru_cache(maxsize=4096)
def _words(text: str) -> str:
    folded = re.sub("[\u0300-\u036f*]", "", unicodedata.normalize("NFKD", text).casefold())
    return " ".join(re.findall(r"\w+", folded.replace("&", " and ")))


def mentions(text: str, name: str) -> bool:
    """Whole words, ignoring case and the name's leading article."""
    words = re.sub("^(the|an?) ", "", _words(title_and_year(name)[0]))
    return bool(words) and f" {words} " in f" {_words(text)} "


class Films:
    def __init__(self, table: Table | None, validator: CellValidator) -> None:
        self._fields = validator
        self._by_title: dict[str, list[Credits]] = {}
        for row in table.rows if table else ():
            title, year = title_and_year(validator.text(row["Title"], "the film's title"))
            if not row["Year"].is_blank:
                year = validator.whole(row["Year"], f"the year of {title}", 1880, 2200)
            directors, cast = (self._people(row[column]) for column in ("Directors", "Cast"))
            film = Credits(row["Title"], year, frozenset(directors), directors | cast)
            same_title = self._by_title.setdefault(normalised(title), [])
            if twin := next((other for other in same_title if other.year == year), None):
                validator.error(
                    [twin.title, film.title], f"{title} is listed twice", "keep one row"
                )
            else:
                same_title.append(film)

    def _people(self, cell: Cell) -> dict[str, str]:
        names = re.split("[;\n]", cell.text if self._fields.has_value(cell) else "")
        if len(names) == 1 and re.search(r",(?!\s*[JS]r\b)", names[0]):
            self._fields.error(
                cell, "these names are parted by commas", "part them with semicolons"
            )
        return {normalised(name): name.strip() for name in names if name.strip()}

    def _find(self, cell: Cell) -> Credits | None:
        title, year = title_and_year(cell.text)
        found = [
            film for film in self._by_title.get(normalised(title), ()) if year in (None, film.year)
        ]
        if len(found) > 1:
            self._fields.error(
                cell,
                f"the Films sheet has {len(found)} films called {title}",
                "write " + listed((f'"{title} ({film.year})"' for film in found), "or"),
            )
        elif not found:
            near = nearest(title, (films[0].title.text for films in self._by_title.values()))
            self._fields.problems.append(
                warning(
                    f"{quoted(cell.text)} is not on the Films sheet, so this Take 5 could not be "
                    "verified",
                    cell.place,
                    "add the film there" + (f'; or did you mean "{near}"?' if near else ""),
                )
            )
        return found[0] if len(found) == 1 else None

    def verify(self, pair: list[Cell], odd: Cell, link: Cell) -> str:
        """Notes what is wrong with this Take 5. Returns how the link is in the pair, if known."""
        connected = [(cell, film) for cell in pair if (film := self._find(cell))]
        odd_film = self._find(odd)
        parts = []
        for cell, film in connected:
            linked = [
                k
                for k, name in film.people.items()
                if k == normalised(link.text) or mentions(link.text, name)
            ]
            if linked:
                parts.append("director" if linked[0] in film.directors else "cast")
            else:
                near = nearest(link.text, film.people.values())
                self._fields.error(
                    [link, cell],
                    f"by the Films sheet, {link.text} is not in {cell.text}",
                    f'did you mean "{near}"?'
                    if near
                    else f"mend the card, or row {film.title.row} of Films",
                )
            if odd_film and (both := [film.people[k] for k in film.people if k in odd_film.people]):
                self._fields.error(
                    [odd, cell],
                    f"Take 5 has a second answer: {odd.text} shares {listed(both)} with "
                    f"{cell.text}",
                    "choose an odd film that shares nobody with the other two",
                )
        is_only_a_name = any(normalised(link.text) in film.people for _, film in connected)
        return parts[0] if is_only_a_name and len(parts) == 2 and parts[0] == parts[1] else ""
