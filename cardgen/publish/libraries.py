"""The two libraries that a phone's referee runs on."""

from cardgen.npm import Package, archive_of, files_of

_PYODIDE = Package(
    "pyodide",
    "314.0.8",
    "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ==",
    "the phone's referee",
)
_ZXING = Package(
    "zxing-wasm",
    "3.1.9",
    "JcAPYEebzxAg739eg3d3x9CQEFFDL/kjeFExjAT976w2ULqdOz5spxSZhi+QC/Ge8vF6Q8jGHhNsjGtoNSeu/Q==",
    "the phone's referee",
)
PACKAGES = (_PYODIDE, _ZXING)
_PYODIDE_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
)
_TARGETS = {
    _PYODIDE: {name: f"pyodide/{name}" for name in _PYODIDE_FILES},
    _ZXING: {
        "dist/es/reader/index.js": "zxing/reader/index.js",
        "dist/es/share.js": "zxing/share.js",
        "dist/reader/zxing_reader.wasm": "zxing/zxing_reader.wasm",
        "LICENSE": "zxing/LICENSE.txt",
    },
}
"""Where on the site each file that is wanted goes."""


def fetch_libraries() -> None:
    for package in PACKAGES:
        archive_of(package)


def library_files() -> dict[str, bytes]:
    return {
        targets[name]: data
        for package, targets in _TARGETS.items()
        for name, data in files_of(package, targets).items()
    }
