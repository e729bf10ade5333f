"""Where in the app a problem is mended."""

from pathlib import Path
from urllib.parse import urlencode

from cardgen.problems import Place, Problem
from cardgen.sheets.workbook import is_workbook


def cell_address(place: Place) -> str:
    """Returns where Sheet shows this place, if it is in a workbook."""
    if not (place.sheet and place.file and is_workbook(Path(place.file))):
        return ""
    query = {"workbook": Path(place.file).stem, "sheet": place.sheet}
    cell = place.cells[0].partition(":")[0] if place.cells else ""
    return f"/sheets?{urlencode(query | {'cell': cell})}" + f"#{cell}" * bool(cell)


def is_of_a_design(problem: Problem) -> bool:
    """Returns whether its place or its hint sends the designer to a layout."""
    return any(word in f"{problem.place} {problem.hint}" for word in (".xml", "under Design"))
