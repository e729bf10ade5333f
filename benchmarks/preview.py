"""From saving one changed cell to seeing that card's new picture under Cards, in Chromium."""

import shutil
import statistics
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.rebuild import edited_copies
from benchmarks.workbook import write_workbook
from tests.support import COMMAND, serving

_NEW_PICTURE = """old => {
  const picture = document.querySelector(".recent img");
  return picture && picture.src !== old && picture.complete && picture.src;
}"""


def seconds_to_show(count: int) -> list[float]:
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        workbook = Path(name) / "spreadsheets" / "hollywood-rehash.xlsx"
        write_workbook(count, workbook)
        copies, seconds, shown = edited_copies(workbook), [], ""
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium-headless-shell")
        )
        with serving("preview", folder=name, program=COMMAND) as server:
            page = browser.new_page()
            page.goto(server.address, timeout=120_000)
            for copy in copies:
                page.wait_for_timeout(2000)
                saved = time.perf_counter()
                workbook.write_bytes(copy)
                shown = page.wait_for_function(_NEW_PICTURE, arg=shown, polling=20).json_value()
                seconds.append(time.perf_counter() - saved)
    return seconds


def main() -> None:
    for count in (108, 2000):
        seconds = seconds_to_show(count)
        middle = statistics.median(seconds)
        print(f"{count} talent cards: median {middle:.2f} s, slowest {max(seconds):.2f} s")


if __name__ == "__main__":
    main()
