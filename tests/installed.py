"""Installs cardgen into a new environment, and uses it in an empty folder outside the checkout.

Usage: python -m tests.installed wheel|git|app
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

import httpx

from tests import photos
from tests.app.asking import previewing
from tests.manual import follow_tutorial
from tests.support import REHASH, ROOT, WANDA, codes_in, text_of


def copy_app(folder):
    """From here on, nothing in the environment can lead to Python, to npm or to a cache."""
    shutil.copytree(ROOT / "dist" / "cardgen", folder / "an app", symlinks=True)
    needed = {name: os.environ[name] for name in ("SYSTEMROOT",) if name in os.environ}
    os.environ.clear()
    os.environ.update(needed, HOME=str(folder), USERPROFILE=str(folder), PATH="", PYTHONUTF8="1")
    return folder / "an app" / "cardgen"


def use_home_screen(cardgen, is_app):
    command = [cardgen] if is_app else [cardgen, "app", "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http://[\d.:]+", server.stdout.readline())[0]
            with httpx.Client(base_url=address, timeout=120) as client:
                token = re.search('"token" content="([^"]+)', client.get("/home").text)[1]
                assert address in subprocess.run(command, capture_output=True, text=True).stdout
                asked = {"game": "tide-pool"}
                started = client.post("/home/start", json=asked, headers={"x-token": token})
                client.headers["x-token"] = started.json()["token"]
                for place in ("/", "/sheets", "/edit", "/editions", "/playtests"):
                    client.get(place).raise_for_status()
                assert client.post("/editor/icons", json={"words": "broadsword"}).text.count(
                    "game:"
                )
                client.post("/quit", json={}).raise_for_status()
            assert server.wait(30) == 0
        finally:
            server.kill()


def install(source, folder):
    if source == "app":
        return copy_app(folder)
    venv.create(folder / "environment", with_pip=True)
    programs = folder / "environment" / "bin"
    package = f"git+{ROOT.as_uri()}"
    if source == "wheel":
        subprocess.run(
            [sys.executable, "-m", "build", "--outdir", folder, ROOT],
            check=True,
            capture_output=True,
        )
        [package] = folder.glob("*.whl")
    subprocess.run(
        [programs / "pip", "install", "--quiet", "--disable-pip-version-check", package], check=True
    )
    return programs / "cardgen"


def use(cardgen):
    def run(*arguments):
        done = subprocess.run([cardgen, *arguments], capture_output=True, encoding="utf-8")
        return done.returncode, done.stderr + done.stdout

    built = json.loads(run("build", "--json")[1])
    assert built["problems"] == []
    assert [file["deck"] for file in built["files"]].count("kit") == 2

    cut, codes = {}, codes_in(REHASH)
    for deck in ("talent", "scripts", "twists"):
        cut |= photos.cut_out(Path(f"output/hollywood-rehash/{deck}.pdf"))
    cards = [cut[codes[name]] for name in WANDA]
    Path("film.jpg").write_bytes(photos.photo([cards[:3], cards[3:]]))
    assert json.loads(run("score", "film.jpg", "--json")[1])["films"][0]["total"] == 45

    for command, script in (
        ("referee", "/static/reel-clues/pages.css"),
        ("preview", "/static/preview.js"),
    ):
        with subprocess.Popen(
            [cardgen, command, "--port", "0"], stdout=subprocess.PIPE, text=True
        ) as server:
            try:
                address = re.search(r"http://[\d.:]+", server.stdout.readline())[0]
                for path in ("/", script, "/common/base.css", "/colors.css", "/fonts/icons.ttf"):
                    httpx.get(address + path, timeout=60).raise_for_status()
            finally:
                server.kill()
    assert run("simulate", "reel-clues", "--games", "500")[0] == 0
    assert run("publish", "reel-clues")[0] == 0
    assert Path("output/reel-clues/site/referee/index.html").is_file()
    assert run("init", "duel", "--game", "lantern-bridge")[0] == 0
    assert Path("duel/spreadsheets/lantern-bridge-rulebook.md").is_file()
    assert Path("duel/layouts/lantern-bridge/cards-spell-front.xml").is_file()
    follow_tutorial(run)
    with previewing([cardgen]) as page:
        assert page.client.get("/static/editor/editor.js").is_success
        added = {"kind": "label", "words": "Edited", "point": [31, 20], "room": [0, 0, 63, 88]}
        assert page.edit(page.view(), do="add", number=0, **added).is_success
    assert run("build")[0] == 0 and text_of("output/garden/Pests.pdf").count("Edited") == 18


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        command = install(sys.argv[1], Path(name))
        project = Path(name) / "mes cartes d’été"
        project.mkdir()
        os.chdir(project)
        use(command)
        # The home screen keeps its list and its new projects under the user's own folders.
        os.environ.update(XDG_DATA_HOME=name, XDG_DOCUMENTS_DIR=name)
        use_home_screen(command, sys.argv[1] == "app")
        os.chdir(ROOT)
    print(f"From the {sys.argv[1]}, building, scoring, publishing and editing work.")
