from pathlib import Path

from cardgen.cli import options, terminal
from cardgen.files import shown, write_whole


def calibrate(
    paper: options.PaperOption = None,
    sides: options.SidesOption = None,
    margin: options.Margin = None,
    out: options.Out = None,
    as_json: options.Json = False,
) -> None:
    """Write a sheet that measures a printer's scale and drift."""
    from cardgen.layout.engine import Engine
    from cardgen.project.folder import Project
    from cardgen.project.front_sheets import calibration_pdf
    from cardgen.project.settings_file import read_printer

    with terminal.reporting(as_json):
        project = Project(Path.cwd())
        printer = read_printer(project.root, {"paper": paper, "sides": sides, "margin": margin})
        path = (out or project.output) / "calibrate.pdf"
        write_whole(path, calibration_pdf(printer, Engine(project.layouts)))
    if as_json:
        terminal.show_json({"files": [{"path": shown(path)}], "problems": []})
    else:
        terminal.say(f"Wrote {shown(path)}. Print it on both sides, and follow the steps on it.")
