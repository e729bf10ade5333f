from tests.support import cardgen, text_of, write


class Built:
    """A sheet, with / between its rows, after a plain build."""

    def __init__(self, sheet, *options, command="build"):
        self.path = write("a.csv", sheet.replace(" / ", "\n")) if isinstance(sheet, str) else sheet
        self.result = cardgen(command, self.path, *options, "--json")
        self.reading = self.result.json["readings"][0]
        self.warnings = [p for p in self.result.problems if p["severity"] == "warning"]
        assert self.result.errors == []

    @property
    def file(self):
        return self.result.json["files"][0]

    @property
    def cards(self):
        return self.file["cards"]

    @property
    def text(self):
        return text_of(self.file["path"])
