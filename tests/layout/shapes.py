from pathlib import Path

from cardgen.layout.shapes import Glyphs, Placed
from cardgen.printing.proofs import lay_out
from cardgen.project.folder import Folder
from tests.support import read_workbook


def pieces_of(workbook):
    """The cards of its first deck, as the current project lays them out."""
    path = Path(workbook).absolute()
    proofs = lay_out(path, read_workbook(path), Folder(Path.cwd()).engine(path, False))
    return [proof.piece for proof in proofs.decks[0].proofs]


def flat(drawing, kind, x=0.0, y=0.0):
    """The shapes of one kind, moved to where they lie on the card."""
    found = []
    for shape in drawing.shapes:
        if isinstance(shape, Placed):
            found += flat(shape.drawing, kind, x + shape.frame.x, y + shape.frame.y)
        elif isinstance(shape, Glyphs) and kind is Glyphs:
            found.append(shape._replace(x=shape.x + x, baseline=shape.baseline + y))
        elif isinstance(shape, kind):
            found.append(
                shape._replace(frame=shape.frame._replace(x=shape.frame.x + x, y=shape.frame.y + y))
            )
    return found


def lines(face):
    rows = {}
    for glyphs in flat(face.drawing, Glyphs):
        rows[glyphs.baseline] = rows.get(glyphs.baseline, "") + glyphs.text
    return list(rows.values())


def only_problem(laid):
    [problem] = set(laid.problems)
    return f"{problem.place}: {problem.message} ({problem.hint})"
