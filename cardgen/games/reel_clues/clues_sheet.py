"""Reading and checking the clue cards."""

from collections import Counter
from collections.abc import Sequence

from cardgen.decks.cards import CardRow
from cardgen.decks.validator import CellValidator, repeats
from cardgen.games.reel_clues.films_sheet import Films, mentions, title_and_year
from cardgen.names import listed, normalised, quoted
from cardgen.problems import warning
from cardgen.sheets.cells import Cell, place_of
from cardgen.sheets.table import Row

_CLUES = tuple(f"Clue {n}" for n in range(1, 6))
_LIGHTNING = (
    *(f"Lightning Actor {n}" for n in (1, 2)),
    *(f"Lightning Movie {n}" for n in (1, 2, 3)),
)
_TRIO = tuple(f"Trio {n}" for n in (1, 2, 3))
_BACK = (*_LIGHTNING, "Storyboard", "Performance", *_TRIO, "Connection")
COLUMNS = ("Category", "Answer", *_CLUES, *_BACK, "Odd One")
_ANSWERS = (("Answer",), _LIGHTNING, ("Storyboard",), ("Performance",), ("Odd One",))


def read_clue(films: Films, row: Row, validator: CellValidator) -> CardRow:
    text = {column: validator.text(row[column], column) for column in COLUMNS}
    answer = text["Answer"]
    for columns, what in (
        (_CLUES, "clues"),
        (_LIGHTNING, "Take 2 answers"),
        (_TRIO, "Take 5 films"),
    ):
        for same in repeats(row[column] for column in columns):
            message = f"{quoted(same[0].text)} is repeated; a card's {what} are all different"
            validator.error(same, message, "replace one")
    for column in (*_CLUES, *_BACK):
        if mentions(text[column], answer):
            where = "this clue" if column in _CLUES else "the back of its own card"
            validator.error(
                row[column],
                f"the answer {quoted(answer)} is given away by {where}",
                "reword or replace it",
            )
    trio = [row[column] for column in _TRIO]
    odd, link = _odd_one(trio, row["Odd One"], validator), ""
    if odd and text["Connection"] and all(cell.text for cell in trio) and not repeats(trio):
        link = films.verify([cell for cell in trio if cell is not odd], odd, row["Connection"])
    play = {
        "category": text["Category"],
        "answer": answer,
        "clues": [text[column] for column in _CLUES],
        "lightning": [text[column] for column in _LIGHTNING],
        "storyboard": text["Storyboard"],
        "performance": text["Performance"],
        "trio": [text[column] for column in _TRIO],
        "odd": " ".join(odd.text.split()) if odd else "",
        "connection": text["Connection"],
    }
    return CardRow(row, answer, play, {"link": link})


def _odd_one(trio: list[Cell], named: Cell, validator: CellValidator) -> Cell | None:
    if not named.text:
        return None
    exact = [cell for cell in trio if normalised(cell.text) == normalised(named.text)]
    undated = [
        cell for cell in trio if normalised(title_and_year(cell.text)[0]) == normalised(named.text)
    ]
    if exact or len(undated) == 1:
        return (exact or undated)[0]
    hint = "type " + listed((quoted(cell.text) for cell in trio), "or")
    validator.error(
        named, f"the odd one, {quoted(named.text)}, is not one of the three films", hint
    )
    return None


def check_variety(entries: Sequence[CardRow], validator: CellValidator) -> None:
    for take, columns in enumerate(_ANSWERS, 1):
        for same in repeats(entry.row[column] for entry in entries for column in columns):
            if len({cell.row for cell in same}) > 1:
                message = (
                    f"{quoted(same[0].text)} is the answer to Take {take} on {len(same)} cards"
                )
                validator.problems.append(warning(message, place_of(same), "replace all but one"))
    places = Counter(e.play["trio"].index(e.play["odd"]) for e in entries if e.play["odd"])
    for place, count in places.items():
        if places.total() >= 6 and count > 0.6 * places.total():
            table = entries[0].row.table
            validator.problems.append(
                warning(
                    f"the odd film is Trio {place + 1} on {count} of {places.total()} cards",
                    table.heading(table.column(_TRIO[place])).place,
                    "vary its position, or players will notice",
                )
            )
