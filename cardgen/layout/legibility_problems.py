"""What can't be read on a face, as problems that name their card, cell and layout."""

from collections.abc import Mapping

from cardgen.layout.card_context import CardContext, of_card
from cardgen.layout.legibility import edges, faults
from cardgen.layout.legibility.covered_codes import over_a_code
from cardgen.layout.outline import Outline
from cardgen.layout.shapes import Drawing, Glyphs
from cardgen.names import quoted
from cardgen.problems import Problem, Severity
from cardgen.sheets.cells import Cell, place_of


def legibility_problems(
    drawing: Drawing, outline: Outline, own: Mapping[str, object], context: CardContext
) -> list[Problem]:
    problems: dict[str, Problem] = {}
    found = list(faults.faults(drawing, str(own.get("name", ""))))
    if outline.is_shaped:
        beyond, cure = f"is cut off by the {outline.cut} edge", "move it nearer the middle"
        found += [faults.Fault(each, beyond, cure) for each in edges.text_outside(drawing, outline)]
        if edges.has_code_outside(drawing, outline):
            problems["code"] = Problem(f"the code {beyond}", context.layout, cure)
    if cover := over_a_code(drawing):
        message = of_card(own, f"{cover} is drawn over the code, so it would not scan")
        problems["covered"] = Problem(message, context.layout, "move one of them", cause="covered")
    for glyphs, fault, cure, is_only_faint in found:
        assert glyphs.source
        layout = context.place(glyphs.source.source)
        cells = _cells_behind(glyphs, context)
        if is_only_faint and not cells:  # Words that are typed in a layout may be ornament.
            continue
        message = of_card(own, f"{quoted(glyphs.text)} {fault}")
        place, hint = (place_of(cells), f"in {layout}, {cure}") if cells else (layout, cure)
        cause = f"{layout} {cure}"
        severity: Severity = "warning" if is_only_faint else "error"
        problems.setdefault(cause, Problem(message, place, hint, severity, cause))
    for name in faults.invisible_icons(drawing):
        message = of_card(own, f"the icon {quoted(name)} is the colour of what lies behind it")
        cells = context.origin_of_part(name.rpartition(".")[0] or name)
        hint = f"in {context.layout}, give it another color; or a tint, if it is a picture"
        problems[name] = Problem(message, context.place(None, cells), hint, cause=f"unseen {name}")
    return list(problems.values())


def _cells_behind(glyphs: Glyphs, context: CardContext) -> list[Cell]:
    words, bound = glyphs.text.strip().casefold(), glyphs.source.cells if glyphs.source else ()
    found = [cell for cell in bound if words in " ".join(cell.text.casefold().split())]
    return found[:1] or context.origin(glyphs.text)
