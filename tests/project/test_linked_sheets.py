"""Sheets on the web, from a server on this computer that answers as Google's does."""

import socket
import ssl
import subprocess
import sys
import threading
from contextlib import chdir, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from cardgen.project import download
from tests.app.asking import previewing, refusal
from tests.support import cardgen, program, text_of, write_book

NAMED = "attachment; filename=\"BtesFolles.xlsx\"; filename*=UTF-8''B%C3%AAtes%20Folles.xlsx"
COPY = Path("spreadsheets/Bêtes Folles.xlsx")


DIRECT = {
    "/uc?export=download&id=K-1": "/file/d/K-1/view?usp=sharing",
    "/scl/fi/k/a.xlsx?rlkey=r&dl=1": "/scl/fi/k/a.xlsx?rlkey=r&dl=0",
    "/:x:/g/personal/k?e=1&download=1": "/:x:/g/personal/k?e=1",
}
"""Where Drive, Dropbox and OneDrive have the file, and the link that they give for it."""


class Sheets(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        if self.path == "/spreadsheets/d/KEY_1-a/export?format=xlsx":
            self.start(307, {"Location": "/file"})
        elif self.path in ("/file", *DIRECT):
            with suppress(OSError):  # cardgen hung up
                self.server.answer(self)
        else:
            self.start(404, {})

    def start(self, status, headers, body=b""):
        self.send_response(status)
        for header in headers.items():
            self.send_header(*header)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def google(tmp_path_factory):
    server = ThreadingHTTPServer(("127.0.0.1", 0), Sheets)
    server.asked, server.ended = [], threading.Event()
    server.link = f"http://127.0.0.1:{server.server_port}/spreadsheets/u/1/d/KEY_1-a/edit#gid=7"

    def hold(name):
        path = tmp_path_factory.mktemp("google") / "a.xlsx"
        data = write_book(path, Beasts=[["Name", "Text"], [name, "Run."]]).read_bytes()
        server.answer = lambda to: to.start(200, {"Content-Disposition": NAMED}, data)

    server.hold = hold
    hold("Fox")
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    yield server
    server.ended.set()
    server.shutdown()
    server.server_close()


def printed():
    return text_of(cardgen("build", "--json").files["Beasts"]["path"])


def test_only_init_and_pull_download_and_an_edited_copy_is_never_overwritten(google):
    assert cardgen("init", "game", "--from", google.link).status == 0
    with chdir("game"):
        google.hold("Crab")
        assert "Fox" in printed() and len(google.asked) == 2
        assert cardgen("pull").status == 0 and "Crab" in printed()

        mine = write_book(COPY, Beasts=[["Name"], ["Eel"]]).read_bytes()
        result = cardgen("pull")
        assert result.status == 1 and "was edited here" in result.err
        assert COPY.read_bytes() == mine
        COPY.rename("mine.xlsx")
        assert cardgen("pull").status == 0 and "Crab" in printed()


def dribble(to):
    to.start(200, {})
    while not to.server.ended.wait(0.05):
        to.wfile.write(b"P")


def flood(to):
    to.start(200, {})
    while True:
        to.wfile.write(bytes(2**20))


@pytest.mark.parametrize(
    ("answer", "said"),
    [
        (lambda to: to.start(401, {}), "Anyone with the link"),
        (lambda to: to.start(200, {"Content-Type": "text/html"}, b"<p>Sign in"), "private"),
        (lambda to: to.start(404, {}), "no sheet at this link"),
        (lambda to: to.start(503, {}), "503"),
        (lambda to: to.start(302, {"Location": "/file"}), "can't be downloaded"),
        (lambda to: to.start(200, {"Content-Length": "900"}, b"PK"), "can't be downloaded"),
        (lambda to: to.start(200, {}, b"PK\3\4 and no more"), "partly saved"),
        (lambda to: to.start(200, {"Content-Length": str(10**12)}), "larger than the limit"),
        (flood, "larger than the limit"),
        (dribble, "timed out"),
    ],
)
def test_a_bad_answer_is_explained_and_the_last_good_copy_stays(google, monkeypatch, answer, said):
    cardgen("init", ".", "--from", google.link)
    good, google.answer = COPY.read_bytes(), answer
    if answer is dribble:
        monkeypatch.setattr(download, "MOST_SECONDS", 0.3)
    for result in cardgen("pull"), cardgen("init", "other", "--from", google.link):
        assert result.status == 1 and said in " ".join(result.err.split())
    assert COPY.read_bytes() == good and not Path("other").exists()


def test_the_page_takes_a_link_and_pulls_it(google):
    with previewing() as page:
        assert "not a link" in refusal(page.ask("/start", link="my sheet"))
        assert page.ask("/start", link=f" {google.link} ").is_success
        assert page.view()["name"] == "Fox"
        google.hold("Crab")
        assert page.ask("/pull").is_success and page.view()["name"] == "Crab"


@pytest.mark.parametrize("path", DIRECT.values())
def test_a_link_to_a_files_page_gives_the_file(google, path):
    link = f"http://127.0.0.1:{google.server_port}{path}"
    assert cardgen("init", ".", "--from", link).status == 0 and "Fox" in printed()


def test_an_excuse_that_comes_as_a_success_replaces_nothing(google):
    def answer(body):
        google.answer = lambda to: to.start(200, {}, body)

    answer(b"Name,Text\nFox,Run.\n")
    cardgen("init", ".", "--from", google.link)
    answer(b"Service unavailable")
    assert "Service unavailable" in cardgen("pull").err
    answer(b"Error\nTry later\n")
    cardgen("pull")
    assert Path(".cardgen/replaced/cards-pulled1.csv").read_text() == "Name,Text\nFox,Run.\n"


def test_a_socks_proxy_that_fails_is_no_crash(google, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as proxy:

        def hang_up():
            with proxy.accept()[0] as client:
                client.recv(99)

        threading.Thread(target=hang_up, daemon=True).start()
        for name in ("no_proxy", "NO_PROXY", "http_proxy", "HTTP_PROXY", "ALL_PROXY"):
            monkeypatch.delenv(name, raising=False)
        monkeypatch.setenv("all_proxy", f"socks5://127.0.0.1:{proxy.getsockname()[1]}")
        result = cardgen("init", ".", "--from", google.link)
    assert result.status == 1 and "proxy" in result.err and google.asked == []


def test_a_certificate_works_once_the_system_trusts_it(monkeypatch):
    command = "req -x509 -newkey rsa:2048 -nodes -keyout key -out cert -subj /CN=test -addext"
    made = [program("openssl"), *command.split(), "subjectAltName=IP:127.0.0.1"]
    subprocess.run(made, check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain("cert", "key")
    with ThreadingHTTPServer(("127.0.0.1", 0), Sheets) as server:
        server.socket = context.wrap_socket(server.socket, server_side=True)
        server.asked, server.answer = [], lambda to: to.start(200, {}, b"Name\nFox\nEel\n")
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        link = f"https://127.0.0.1:{server.server_port}/file"
        assert "does not trust the certificate" in cardgen("init", "a", "--from", link).err
        monkeypatch.setenv("SSL_CERT_FILE", str(Path("cert").absolute()))
        status = cardgen("init", "a", "--from", link).status
        server.shutdown()
    assert status == 0 or sys.platform != "linux"
