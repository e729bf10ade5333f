"""The talent deck in Typst: a plainer card with the same words and values, and no checks.

Usage: python -m benchmarks.typst_deck WORKBOOK OUT.pdf
"""

import json
import sys
from pathlib import Path

import openpyxl
import typst
import zxingcpp

SOURCE = Path(__file__).with_name("talent.typ")


def _code(text: str) -> str:
    """By the library that cardgen uses."""
    return zxingcpp.create_barcode(text, zxingcpp.QRCode, version=1, data_mask=2).to_svg()


def inputs_from(workbook: str | Path) -> dict[str, str]:
    headings, *rows = openpyxl.load_workbook(workbook, read_only=True)["Talent"].values
    cards = [
        {"role": role, "name": name, "films": films, "values": values, "code": _code(f"CG1{id}")}
        for id, name, role, films, *values in rows
    ]
    return {"deck": json.dumps({"genres": headings[4:], "cards": cards})}


def main(workbook: str, output: str) -> None:
    inputs = inputs_from(workbook)
    typst.compile(SOURCE, output, sys_inputs=inputs, ignore_system_fonts=True, pdf_tags=False)


if __name__ == "__main__":
    main(*sys.argv[1:])
