"""How long the preview takes from a save to having the changed card's pictures."""

import re
import statistics
import tempfile
import time
from contextlib import chdir

import httpx

from tests.support import Book, serving


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        book, seconds = Book(), []
        with serving("preview") as server, httpx.Client(base_url=server.root) as client:
            for take in range(5):
                version = client.get("/version").text
                book.set("Talent", 2, "Known For", f"Take {take}")
                saved = time.perf_counter()
                while client.get("/version").text == version:
                    time.sleep(0.15)
                for picture in re.findall('src="(/faces/[^"]+)"', client.get("/").text)[:2]:
                    client.get(picture).raise_for_status()
                seconds.append(time.perf_counter() - saved)
    print(
        f"save to pictures: median {statistics.median(seconds):.2f} s, slowest {max(seconds):.2f} s"
    )


if __name__ == "__main__":
    main()
