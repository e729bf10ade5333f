from pathlib import Path

from cardgen.cli import options, terminal
from cardgen.files import display_path, write_whole
from cardgen.layout.assets.folder import LayoutFolder


def calibrate(
    paper: options.PaperOption = None,
    sides: options.SidesOption = None,
    margin: options.Margin = None,
    out: options.Out = None,
    as_json: options.Json = False,
) -> None:
    """Write a sheet that measures a printer's scale and drift."""
    from cardgen.layout.engine import LayoutEngine
    from cardgen.printing.cover import calibration_pdf
    from cardgen.project.folder import Project
    from cardgen.project.settings_file import read_printer

    with terminal.reporting(as_json):
        project = Project(Path.cwd())
        flags = {"paper": options.paper(paper), "sides": sides, "margin": margin}
        printer = read_printer(project.root, flags)
        path = (out or project.output) / "calibrate.pdf"
        write_whole(
            path, calibration_pdf(printer, LayoutEngine(LayoutFolder(project.layout_folders)))
        )
    if as_json:
        terminal.show_json({"files": [{"path": display_path(path)}], "problems": []})
    else:
        terminal.say(
            f"Wrote {display_path(path)}. Print it on both sides, and follow the steps on it."
        )
