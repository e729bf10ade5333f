"""The talent deck in Typst: a plainer card with the same words and values, and no checks.

Usage: python -m benchmarks.typst_deck WORKBOOK OUT.pdf
"""

import json
import sys
from pathlib import Path

import openpyxl
import qrcode
import typst


def _code(text: str) -> str:
    code = qrcode.QRCode(1, border=0, mask_pattern=0)
    code.add_data(text)
    code.make(fit=False)
    rows = enumerate(code.get_matrix())
    path = "".join(f"M{x} {y}h1v1h-1z" for y, row in rows for x, dark in enumerate(row) if dark)
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 21 21"><path d="{path}"/></svg>'


def main(workbook: str, output: str) -> None:
    headings, *rows = openpyxl.load_workbook(workbook, read_only=True)["Talent"].values
    cards = [
        {"role": role, "name": name, "films": films, "values": values, "code": _code(f"CG1{id}")}
        for id, name, role, films, *values in rows
    ]
    typst.compile(
        Path(__file__).with_name("talent.typ"),
        output=output,
        sys_inputs={"deck": json.dumps({"genres": headings[4:], "cards": cards})},
        ignore_system_fonts=True,
        pdf_tags=False,
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
