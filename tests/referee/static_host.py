"""A published site, served from a sub-folder as a static host would."""

import gzip
import threading
from contextlib import contextmanager, suppress
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

SUBFOLDER = "/some/where/"
packed = cache(gzip.compress)


class _Host(SimpleHTTPRequestHandler):
    def do_GET(self):
        path = Path(self.translate_path("/" + self.path.removeprefix(SUBFOLDER)))
        path = path / "index.html" if path.is_dir() else path
        if not (self.path.startswith(SUBFOLDER) and path.is_file()):
            self.send_error(404)
            return
        data = packed(path.read_bytes(), 1)
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", len(data))
        self.end_headers()
        with suppress(ConnectionError):  # the page was closed
            self.wfile.write(data)

    def log_message(self, *_):
        pass


@contextmanager
def hosted(folder):
    """The site's address, and a function that stops its server."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Host, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()

        def stop():
            server.shutdown()
            server.socket.close()

        try:
            yield f"http://127.0.0.1:{server.server_port}{SUBFOLDER}", stop
        finally:
            stop()
