"""A site's cost and size, how soon its referee starts, and how many codes that reads."""

import argparse
import base64
import gzip
import os
import shutil
import statistics
import tempfile
import time
from contextlib import chdir
from pathlib import Path

from playwright.sync_api import BrowserContext, Page, sync_playwright

from benchmarks.measure import CARDGEN, run
from benchmarks.scan import SCENES, shots
from cardgen.codes import is_cardgen_code
from tests.photos import READ
from tests.referee.phone import SCREEN
from tests.referee.static_host import hosted

RUNS = 5
FLAGS = [
    "--use-fake-ui-for-media-stream",
    "--use-fake-device-for-media-stream",
    "--disable-background-networking",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
# Taps the camera's button as soon as the page's scripts have run.
STOPWATCH = """
window.times = {};
addEventListener("DOMContentLoaded", () => {
  const video = document.querySelector("video");
  video.onplaying = () => { times.camera = performance.now(); };
  if (location.search) document.querySelector("main [data-camera]").click();
  new MutationObserver(() => {
    if (document.body.classList.contains("ready")) times.ready ??= performance.now();
  }).observe(document.body, { attributes: true });
});
"""


def opened(tabs: BrowserContext, address: str) -> tuple[Page, dict[str, float]]:
    page = tabs.new_page()
    page.add_init_script(STOPWATCH)
    page.goto(address)
    page.wait_for_selector("body.ready")
    paint = "performance.getEntriesByName('first-contentful-paint')[0].startTime"
    return page, page.evaluate(f"({{...times, screen: {paint}}})")


def medians(runs: list[dict[str, float]]) -> str:
    return ", ".join(
        f"{name} {statistics.median(each[name] for each in runs) / 1000:.2f} s" for name in runs[0]
    )


def read_rate(page: Page, scene: str) -> str:
    laid = read = wrong = 0
    seconds = []
    for data, codes in shots(scene, 1000):
        seen = page.evaluate(READ, base64.b64encode(data).decode())
        found = {code["text"] for code in seen["codes"] if is_cardgen_code(code["text"])}
        laid, read, wrong = laid + len(codes), read + len(found & codes), wrong + len(found - codes)
        seconds.append(seen["seconds"])
    return (
        f"{scene}: read {read} of {laid}, {wrong} wrong; median {statistics.median(seconds):.2f} s"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scenes", nargs="*", default=list(SCENES))
    scenes = parser.parse_args().scenes
    with tempfile.TemporaryDirectory() as folder, chdir(folder), sync_playwright() as playwright:
        os.environ["CARDGEN_CACHE"] = str(Path(folder) / "cache")
        for which in ("publishing", "publishing again"):
            print(f"{which}: {run([*CARDGEN, 'publish', 'hollywood-rehash'], Path(folder))}")
        site = Path("output/hollywood-rehash/site").absolute()
        downloads = (".pdf", ".vtt")
        kept = [path for path in site.rglob("*") if path.is_file() and path.suffix not in downloads]
        offline = sum(len(gzip.compress(path.read_bytes(), 6)) for path in kept)
        print(f"all that is kept offline: {offline / 1e6:.2f} MB with gzip")
        files = filter(Path.is_file, (site / "referee").rglob("*"))
        size = sum(len(gzip.compress(path.read_bytes(), 6)) for path in files)
        print(f"the referee: {size / 1e6:.2f} MB with gzip", flush=True)
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)
        with hosted(site) as (address, stop):
            first, later = [], []
            for _ in range(RUNS):
                with browser.new_context(**SCREEN) as tabs:
                    first.append(opened(tabs, f"{address}referee/?camera")[1])
            print(f"first visit, with the camera on: {medians(first)}", flush=True)
            tabs = browser.new_context(**SCREEN)
            page, _ = opened(tabs, f"{address}referee/")
            while not page.evaluate("Boolean(navigator.serviceWorker.controller)"):
                time.sleep(0.1)
            stop()
            for _ in range(RUNS):
                page.close()
                page, times = opened(tabs, f"{address}referee/")
                later.append(times)
            print(f"from the cache: {medians(later)}", flush=True)
            for scene in scenes:
                print(read_rate(page, scene), flush=True)


if __name__ == "__main__":
    main()
