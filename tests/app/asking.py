"""Asking a running preview for things as its page does."""

import io
import re
import time
from contextlib import contextmanager

import httpx
import lxml.html
from PIL import Image

from tests.support import serving


class Page:
    def __init__(self, server, client):
        self.server, self.client = server, client
        token = re.search(r'<meta name="token" content="([^"]+)"', client.get("/edit").text)
        client.headers["x-token"] = token[1]

    def ask(self, path, **asked):
        return self.client.post(path, json=asked)

    def send(self, name, data, path="/editor/upload"):
        return self.client.post(path, params={"name": name}, content=data)

    def do(self, path, **asked):
        reply = self.ask(path, **asked)
        assert reply.is_success, reply.text
        return reply.json()

    def job(self, path="/build", **asked):
        self.do(path, **asked)
        while not (job := self.client.get("/job").json())["is_done"]:
            time.sleep(0.02)
        return job

    def text(self, address):
        """Of a page's main part."""
        reply = self.client.get(address)
        assert reply.is_success, reply.text
        return " ".join(lxml.html.fromstring(reply.text).find(".//main").text_content().split())

    def view(self):
        return self.ask("/editor/view").json()

    def edit(self, seen, **edit):
        bases = {name: file["base"] for name, file in seen["files"].items()}
        return self.ask("/editor/edit", bases=bases, edits=[{"file": seen["layout"], **edit}])


@contextmanager
def previewing(program=None):
    with (
        serving("preview", program=program) as server,
        httpx.Client(base_url=server.root, timeout=60) as client,
    ):
        yield Page(server, client)


def png(color, size=(900, 900)):
    Image.new("RGB", size, color).save(data := io.BytesIO(), "PNG")
    return data.getvalue()


def refusal(reply):
    assert reply.is_client_error, reply.text
    return reply.json()["refusal"]["message"]
