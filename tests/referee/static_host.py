"""A published site, served from a sub-folder as a static host would."""

import gzip
import re
import threading
from contextlib import contextmanager, suppress
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

SUBFOLDER = "/some/where/"
packed = cache(gzip.compress)


class _Host(SimpleHTTPRequestHandler):
    def __init__(self, *arguments, rewrites, **options):
        self.rewrites = rewrites
        super().__init__(*arguments, **options)

    def do_GET(self):
        path = Path(self.translate_path("/" + self.path.removeprefix(SUBFOLDER)))
        path = path / "index.html" if path.is_dir() else path
        if self.rewrites and self.path.endswith(".html"):
            self.send_response(301)
            self.send_header("Location", self.path.removesuffix(".html").removesuffix("index"))
            self.end_headers()
            return
        path = path.with_suffix(".html") if self.rewrites and not path.suffix else path
        if not (self.path.startswith(SUBFOLDER) and path.is_file()):
            self.send_error(404)
            return
        data = packed(self._contents(path), 1)
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", len(data))
        self.end_headers()
        with suppress(ConnectionError):  # the page was closed
            self.wfile.write(data)

    def _contents(self, path):
        data = path.read_bytes()
        if self.rewrites and path.suffix == ".html":
            data = re.sub(
                rb'href="(?:\.\./)?(\w+)\.html', rb'href="%s\1' % SUBFOLDER.encode(), data
            )
        is_text = path.suffix in (".html", ".css", ".js", ".mjs", ".json", ".txt")
        return data.replace(b"\n", b"\r\n") if self.rewrites and is_text else data

    def log_message(self, *_):
        pass


@contextmanager
def hosted(folder, rewrites=False):
    """The site's address, and a function that stops its server.

    One that `rewrites` drops .html from links, and has the line endings of git on Windows.
    """
    host = partial(_Host, directory=folder, rewrites=rewrites)
    with ThreadingHTTPServer(("127.0.0.1", 0), host) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()

        def stop():
            server.shutdown()
            server.socket.close()

        try:
            yield f"http://127.0.0.1:{server.server_port}{SUBFOLDER}", stop
        finally:
            stop()
