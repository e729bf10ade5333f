"""What lets a phone keep a site: its service worker, and its place on the home screen."""

import hashlib
import io
import json
from collections.abc import Mapping
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from cardgen.resources import ICON_FONT, icon_characters

_NIGHT, _GOLD = "#26233a", "#dfa528"
_TEXT = (".css", ".js", ".mjs", ".json", ".txt", ".webmanifest")


def service_worker(files: Mapping[str, bytes]) -> bytes:
    """Each file is listed with its hash, and with how the worker is to check it."""
    listed = {}
    for name, data in sorted(files.items()):
        kind = "page" if name.endswith(".html") else "text" if name.endswith(_TEXT) else "bytes"
        checked = data.replace(b"\r", b"") if kind == "text" else data
        listed[name] = {"hash": hashlib.sha256(checked).hexdigest()[:32], "kind": kind}
    script = Path(__file__).with_name("service-worker.js").read_bytes()
    return f"self.FILES = {json.dumps(listed, indent=1)};\n\n".encode() + script


def app_files(title: str) -> dict[str, bytes]:
    files, icons = {}, []
    for side in (192, 512):
        picture = Image.new("RGB", (side, side), _NIGHT)
        font, icon = ImageFont.truetype(ICON_FONT, side * 0.56), icon_characters()["cards-playing"]
        ImageDraw.Draw(picture).text((side / 2, side / 2), icon, _GOLD, font, "mm")
        picture.save(data := io.BytesIO(), "PNG")
        files[name := f"pictures/icon-{side}.png"] = data.getvalue()
        icons.append({"src": name, "sizes": f"{side}x{side}", "purpose": "any maskable"})
    manifest = {
        "name": title,
        "short_name": title,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": "#e9e7ef",
        "theme_color": _NIGHT,
        "icons": icons,
    }
    return {**files, "app.webmanifest": json.dumps(manifest).encode()}
