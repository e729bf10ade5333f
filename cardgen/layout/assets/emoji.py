"""Emoji that are typed as several characters, such as flags and keycaps, and drawn as one glyph.

ReportLab prints one glyph for each character, so each of these gets a private character.
"""

import re
from functools import cache
from pathlib import Path

JOINERS = re.compile("[\u200d\u20e3\U0001f1e6-\U0001f1ff\U000e0020-\U000e007f]")
FIRST_PRIVATE = 0x100000
_LIGATURE = 4


@cache
def joined_emoji(path: Path) -> dict[str, int]:
    """Each sequence that the font draws as one, with that glyph's number. Longest first."""
    from fontTools.ttLib import TTFont

    with TTFont(path) as font:
        characters = {glyph: chr(code) for code, glyph in font.getBestCmap().items()}
        tables = [
            getattr(table, "ExtSubTable", table)
            for lookup in font["GSUB"].table.LookupList.Lookup
            for table in lookup.SubTable
        ]
        found = {
            "".join(characters[glyph] for glyph in glyphs).replace("\ufe0f", ""): font.getGlyphID(
                ligature.LigGlyph
            )
            for table in tables
            if table.LookupType == _LIGATURE
            for first, ligatures in table.ligatures.items()
            for ligature in ligatures
            if characters.keys() >= set(glyphs := [first, *ligature.Component])
        }
    return {
        typed: found[typed]
        for typed in sorted(found, key=len, reverse=True)
        if JOINERS.search(typed)
    }
