import gc
import json
import os
import shutil
from contextlib import chdir
from functools import cache
from itertools import count
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import HealthCheck, settings

from tests import photos
from tests.support import REHASH, cardgen, codes_in, program
from tests.warm_builds import Builds

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
gc.set_threshold(200_000, 50, 100)  # much as the command does
FINISHED = count(1)
# Playwright would choose from a list before the page is drawn, which no designer can do.
HIDDEN_UNTIL_STARTED = """
  document.adoptedStyleSheets = [new CSSStyleSheet()];
  document.adoptedStyleSheets[0].replaceSync("* { visibility: hidden !important }");
  addEventListener("DOMContentLoaded", () => (document.adoptedStyleSheets = []));
"""


@pytest.fixture(scope="session")
def shared_folder(tmp_path_factory):
    """One for all of this run's workers."""
    own = tmp_path_factory.getbasetemp()
    return own.parent if os.environ.get("PYTEST_XDIST_WORKER") else own


@pytest.fixture(autouse=True, scope="session")
def picture_cache(shared_folder):
    os.environ["CARDGEN_CACHE"] = str(shared_folder / "cache")


@pytest.fixture(autouse=True, scope="session")
def no_certificates(shared_folder):
    """Each httpx client would load a few hundred, and the tests' servers use none of them."""
    os.environ.pop("SSL_CERT_FILE", None)
    os.environ["SSL_CERT_DIR"] = str(shared_folder)


@pytest.fixture(autouse=True)
def folder(tmp_path_factory):
    """Every test starts in an empty project. Its path is the same, so that builds can be warm."""
    project = tmp_path_factory.getbasetemp() / "project"
    project.mkdir()
    with chdir(project):
        yield project
    project.rename(project.with_name(f"project-{next(FINISHED)}"))


@pytest.fixture(autouse=True)
def warm_builds(request):
    is_cold = request.node.get_closest_marker("cold") or os.environ.get("CARDGEN_COLD")
    Builds.are_warm = not is_cold
    with Builds.reading_as_chosen():
        yield


def run_once(project, *command):
    """Returns the command's JSON. Only the first worker to ask has it run, in an empty folder."""
    kept = project.with_suffix(".json")
    with FileLock(project.with_suffix(".lock")):
        if not kept.exists():
            project.mkdir(exist_ok=True)
            with chdir(project):
                result = cardgen(*command, "--json")
            assert (result.status, result.problems) == (0, [])
            kept.write_text(result.out, "utf-8")
    return json.loads(kept.read_text("utf-8"))


@pytest.fixture(scope="session")
def built(shared_folder):
    """The output of `cardgen build` in an empty folder."""
    run_once(shared_folder / "built", "build")
    return shared_folder / "built" / "output"


@pytest.fixture(scope="session")
def cards(built):
    """Hollywood Rehash's cards by name, cut out of the real PDFs."""
    cut = {}
    for deck in ("talent", "scripts", "twists", "events"):
        cut |= photos.cut_out(built / "hollywood-rehash" / f"{deck}.pdf")
    return {name: cut[code] for name, code in codes_in(REHASH).items()}


@pytest.fixture(scope="session")
def published(shared_folder):
    """The site of a bundled game."""

    program("npm")

    def publish(game):
        project = shared_folder / f"published-{game}"
        result = run_once(project, "publish", game, "--address", "example.org/game")
        return project / result["sites"][0]

    return publish


@pytest.fixture(scope="session")
def photo(cards):
    def shot(*rows, **options):
        laid = [[cards[card] if isinstance(card, str) else card for card in row] for row in rows]
        return photos.photo(laid, **options)

    shot_once = cache(shot)

    def take(*rows, name="photo.jpg", **options):
        are_all_names = all(isinstance(card, str) for row in rows for card in row)
        shoot = shot_once if are_all_names else shot
        Path(name).write_bytes(shoot(*map(tuple, rows), **options))
        return name

    return take


@pytest.fixture(scope="session")
def launch():
    """table.test names this computer without being a secure context."""
    path = shutil.which("chromium-headless-shell") or program("chromium")  # the first is quicker
    from playwright.sync_api import sync_playwright

    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
    # V8 would optimise much of Pyodide at each start, for a page that then lives for seconds.
    quiet.append("--js-flags=--wasm-tiering-budget=400000000 --no-wasm-inlining")
    names = "--host-resolver-rules=MAP table.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    with sync_playwright() as playwright:
        yield cache(
            lambda *flags: playwright.chromium.launch(
                executable_path=path, args=[*quiet, names, *flags]
            )
        )


@pytest.fixture
def chromium(launch):
    """Gives a browser with these flags. Each test has its own contexts in it."""
    used = []
    yield lambda *flags: used.append(launch(*flags)) or used[-1]
    for context in [context for browser in set(used) for context in browser.contexts]:
        context.close()


@pytest.fixture
def new_tab(chromium):
    """Opens a tab for the app. An error in any of its scripts fails the test."""
    errors = []

    def opened(width=1280, height=720):
        tab = chromium().new_page(viewport={"width": width, "height": height})
        tab.on("pageerror", lambda error: errors.append(error))
        tab.add_init_script(HIDDEN_UNTIL_STARTED)
        return tab

    yield opened
    assert errors == []


@pytest.fixture
def screenshot():
    """Saves a page's picture when CARDGEN_SCREENSHOTS names a folder."""

    def save(page, name, full_page=True):
        if folder := os.environ.get("CARDGEN_SCREENSHOTS"):
            page.evaluate("document.fonts.ready")
            page.screenshot(path=Path(folder) / f"{name}.png", full_page=full_page)

    return save
