from cardgen.cli import options, terminal
from cardgen.files import display_path


def calibrate(
    paper: options.PaperOption = None,
    sides: options.SidesOption = None,
    margin: options.Margin = None,
    out: options.Out = None,
    as_json: options.Json = False,
) -> None:
    """Write a sheet that measures a printer's scale and drift."""
    from cardgen import Project

    with terminal.reporting(as_json):
        path = Project().calibrate(paper=paper, sides=sides, margin=margin, out=out)
    if as_json:
        terminal.show_json({"files": [{"path": display_path(path)}], "problems": []})
    else:
        terminal.say(
            f"Wrote {display_path(path)}. Print it on both sides, and follow the steps on it."
        )
