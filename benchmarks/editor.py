"""How long the editor takes from the end of a drag to showing the true picture, in Chromium."""

import shutil
import statistics
import tempfile
from contextlib import chdir

from playwright.sync_api import Page, sync_playwright

from benchmarks.art import write_art_deck
from tests.app.editing import Editor
from tests.support import COMMAND, Book, cardgen, serving

_DRAGS = 20
_TIMER = """() => {
  window.waits = [];
  let released;
  addEventListener("pointerup", () => (released = performance.now()), true);
  document.querySelector("#picture").addEventListener("load", () => {
    requestAnimationFrame(() => waits.push(performance.now() - released));
  });
}"""


def _waits(page: Page, deck: str, start: tuple[float, float]) -> str:
    with serving("preview", program=COMMAND) as server:
        page.goto(f"{server.address}edit?deck={deck}")
        editor = Editor(page)
        page.wait_for_timeout(2000)
        page.evaluate(_TIMER)
        page.keyboard.down("Alt")  # no snapping, so that every drag gives a new picture
        for number in range(_DRAGS):
            editor.drag(start, (start[0], start[1] + (1.5 if number % 2 else -1.3)))
            page.wait_for_function(f"() => waits.length > {number}")
            page.wait_for_timeout(300)
        waits = page.evaluate("waits")
    return f"median {statistics.median(waits):.0f} ms, slowest {max(waits):.0f} ms"


def main() -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1440, "height": 900})
        with tempfile.TemporaryDirectory() as folder, chdir(folder):
            Book()
            print(f"drag to picture, a bundled card: {_waits(page, 'scripts', (20, 70))}")
        with tempfile.TemporaryDirectory() as folder, chdir(folder):
            cardgen("init", ".", "--from", write_art_deck("mine", 20), "--design", "fantasy")
            print(f"drag to picture, a design with large art: {_waits(page, 'Cards', (34, 8))}")


if __name__ == "__main__":
    main()
