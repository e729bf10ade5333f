"""The browser's two libraries. They come through the user's npm, and are kept for next time."""

import base64
import hashlib
import io
import shutil
import subprocess
import tarfile
import tempfile
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import platformdirs

from cardgen.files import write_whole
from cardgen.problems import ProblemError


class Package(NamedTuple):
    name: str
    version: str
    integrity: str
    files: Mapping[str, str]
    """Where each that is wanted goes."""


_PYODIDE = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
)
PACKAGES = (
    Package(
        "pyodide",
        "314.0.8",
        "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ==",
        {name: f"pyodide/{name}" for name in _PYODIDE},
    ),
    Package(
        "zxing-wasm",
        "3.1.9",
        "JcAPYEebzxAg739eg3d3x9CQEFFDL/kjeFExjAT976w2ULqdOz5spxSZhi+QC/Ge8vF6Q8jGHhNsjGtoNSeu/Q==",
        {
            "dist/es/reader/index.js": "zxing/reader/index.js",
            "dist/es/share.js": "zxing/share.js",
            "dist/reader/zxing_reader.wasm": "zxing/zxing_reader.wasm",
            "LICENSE": "zxing/LICENSE.txt",
        },
    ),
)
_PATIENCE = 600
"""Seconds."""


def library_files() -> dict[str, bytes]:
    files = {}
    for package in PACKAGES:
        with tarfile.open(fileobj=io.BytesIO(_archive(package))) as archive:
            for name, target in package.files.items():
                member = archive.extractfile(f"package/{name}")
                assert member
                files[target] = member.read()
    return files


def _is_right(data: bytes, package: Package) -> bool:
    return base64.b64encode(hashlib.sha512(data).digest()).decode() == package.integrity


def _archive(package: Package) -> bytes:
    kept = platformdirs.user_cache_path("cardgen") / f"{package.name}-{package.version}.tgz"
    with suppress(OSError):
        if _is_right(data := kept.read_bytes(), package):
            return data
    data = _fetched(f"{package.name}@{package.version}")
    if not _is_right(data, package):
        message = f"npm gave a {package.name} that is not the one that cardgen was made with"
        raise ProblemError(message, hint="check npm's registry setting, and try again")
    with suppress(ProblemError):  # it can be fetched again
        write_whole(kept, data)
    return data


def _fetched(name: str) -> bytes:
    if not (npm := shutil.which("npm")):
        raise ProblemError(
            f"the phone's referee needs {name}, which comes through npm, and npm is not installed",
            hint="install Node.js, which includes npm, from nodejs.org. Then publish again",
        )
    with tempfile.TemporaryDirectory() as folder:
        command = [npm, "pack", name, "--ignore-scripts", "--loglevel=error"]
        try:
            done = subprocess.run(command, cwd=folder, capture_output=True, timeout=_PATIENCE)
            cause = next(iter(done.stderr.decode(errors="replace").splitlines()), "no file came")
        except subprocess.TimeoutExpired:
            cause = "it took too long"
        for path in Path(folder).glob("*.tgz"):
            return path.read_bytes()
    hint = "the first publish needs the internet; check the connection and try again"
    raise ProblemError(f"npm could not fetch {name}: {cause}", hint=hint)
