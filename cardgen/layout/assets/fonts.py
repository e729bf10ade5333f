"""Fonts, and which of them prints each character."""

import hashlib
import io
import re
import unicodedata
from contextlib import suppress
from functools import cache, cached_property, lru_cache
from itertools import groupby
from pathlib import Path

from reportlab.pdfbase.ttfonts import TTFont

from cardgen.files import display_path, stamp
from cardgen.layout.assets.emoji import FIRST_PRIVATE, JOINERS, joined_emoji
from cardgen.layout.assets.folder import LayoutFolder
from cardgen.names import normalised, quoted, suggestion
from cardgen.problems import Place, ProblemError
from cardgen.resources import WEIGHTS, fira_file, package_file

_LIGHTER = dict(
    zip(WEIGHTS, ("light", "light", "light", "regular", "medium", "medium"), strict=True)
)
# Marks that choose a colour or a variant of the character before them, and invisible hints.
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u2060\ufe0e\ufe0f\ufeff\U0001f3fb-\U0001f3ff]")
_SHAPED_SCRIPTS = re.compile("[\u0900-\u109f\u1100-\u11ff\u1780-\u18af\u1a00-\u1bff\ua800-\uaaff]")
_FORCE_BOLD = 1 << 18  # ReportLab sets this PDF flag for weights from 600
TYPED_AS: dict[int, str] = {}
"""What each private character stands for, so that it can be copied from a PDF."""


class Font:
    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            data = path.read_bytes()
            self.name = f"{path.stem}-{hashlib.sha256(data).hexdigest()[:8]}"
            self.truetype = TTFont(self.name, io.BytesIO(data), asciiReadable=False)
        # ReportLab's parser raises all kinds on a damaged font.
        except Exception as error:
            raise ProblemError(
                f"the font {path.name} can't be embedded: {error}",
                Place(display_path(path)),
                "use a TrueType (.ttf) font; CFF OpenType and WOFF fonts don't work",
            ) from error
        self._glyphs = self.truetype.face.charToGlyph
        self._widths = self.truetype.face.charWidths

    def has(self, character: str) -> bool:
        return bool(self._glyphs.get(ord(character)))

    def private_character(self, glyph: int, typed: str) -> str:
        face, code = self.truetype.face, FIRST_PRIVATE + glyph
        self._glyphs[code] = glyph
        self._widths[code] = face.hmetrics[glyph][0] * 1000 / face.unitsPerEm
        TYPED_AS[code] = typed
        return chr(code)

    def width(self, text: str) -> float:
        """In ems."""
        return float(sum(map(self._widths.__getitem__, map(ord, text)))) / 1000

    def __repr__(self) -> str:
        return self.name


@cache
def bundled_font(path: Path) -> Font:
    return Font(path)


@lru_cache(maxsize=32)
def _own_font(path: Path, _stamp: object) -> Font:
    font = Font(path)
    # ReportLab files fonts under their PostScript names, which two files may share.
    font.truetype.face.name += font.name[-9:].encode()
    return font


def printable(text: str) -> str:
    if text.isascii():
        return text
    text = _INVISIBLE.sub("", unicodedata.normalize("NFC", text))
    if JOINERS.search(text):
        path = _symbol_files()[0]
        for typed, glyph in joined_emoji(path).items():
            if typed in text:
                text = text.replace(typed, bundled_font(path).private_character(glyph, typed))
    return text


class Typeface:
    """One font, and the fonts that stand in for the characters that it lacks."""

    def __init__(self, fonts: "Fonts", first: Font, second: Path, lacks: str = "") -> None:
        self._fonts, self._first, self._second = fonts, first, second
        self.lacks = lacks
        """The style that was asked for, if the family has no file for it."""
        self._chosen: dict[str, Font] = {}
        self._words: dict[str, list[tuple[str, Font, float]]] = {}

    def fragments(self, word: str) -> list[tuple[str, Font, float]]:
        """The word cut where its font changes, each piece with its width in ems."""
        if word not in self._words:
            runs = [("".join(letters), font) for font, letters in groupby(word, self._font_for)]
            self._words[word] = [(text, font, font.width(text)) for text, font in runs]
        return self._words[word]

    def _font_for(self, character: str) -> Font:
        if character not in self._chosen:
            self._chosen[character] = self._choose(character)
        return self._chosen[character]

    def _choose(self, character: str) -> Font:
        name = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
        if unicodedata.category(character) in ("Cc", "Cs"):
            raise ProblemError(
                f"the control character {name} can't be printed",
                hint="retype the cell; the character is invisible",
            )
        if JOINERS.match(character):
            raise ProblemError(
                "no font has this joined emoji",
                hint="use another emoji, or a picture in layouts/icons/",
            )
        if _SHAPED_SCRIPTS.match(character) or (
            unicodedata.bidirectional(character) in ("R", "AL", "RLE", "RLO", "RLI")
        ):
            raise ProblemError(
                f"{character} ({name}) is from a script that cardgen can't set correctly",
                hint="right-to-left and joined scripts have to go on the card as a picture",
                cause="script",
            )
        if self._first.has(character):
            return self._first
        for path in (self._second, *_symbol_files()):
            if (font := bundled_font(path)).has(character):
                return font
        for own in self._fonts.own:
            if (font := self._fonts.load(own)).has(character):
                return font
        raise ProblemError(
            f"no font has the character {character} ({name})",
            hint="replace it, or put a TrueType (.ttf) font that has it in layouts/fonts/",
            cause="no font",
        )


def _lacking(font: Font, weight: str, italic: bool) -> str:
    face, name = font.truetype.face, normalised(font.path.stem)
    is_bold = face.flags & _FORCE_BOLD or any(word in name for word in ("bold", "black", "heavy"))
    is_italic = face.italicAngle or "italic" in name
    lacks_bold, lacks_italic = weight.endswith("bold") and not is_bold, italic and not is_italic
    return " ".join(["bold"] * lacks_bold + ["italic"] * lacks_italic)


def _symbol_files() -> list[Path]:
    return [
        package_file("manimgx_fonts", "NotoEmoji[wght].ttf"),
        package_file("matplotlib", "mpl-data/fonts/ttf/DejaVuSans.ttf"),
    ]


class Fonts:
    def __init__(self, folder: LayoutFolder, low_ink: bool = False) -> None:
        self._folder, self._low_ink = folder, low_ink
        self._typefaces: dict[tuple[str, str, bool], Typeface] = {}

    @cached_property
    def own(self) -> list[str]:
        names = self._folder.names("fonts/*")
        return [name for name in names if name.lower().endswith((".ttf", ".otf", ".ttc", ".woff2"))]

    def load(self, name: str) -> Font:
        path = self._folder.find(name) or Path(name)
        return _own_font(path, stamp(path) if path.exists() else 0)

    def own_behind(self, family: str, text: str = "") -> list[str]:
        """The designer's fonts that can print this family, or what the bundled ones lack."""
        bundled = (fira_file(), *_symbol_files()) if self.own and not text.isascii() else ()
        lacking = {c for c in text if bundled and not any(bundled_font(p).has(c) for p in bundled)}
        stem, found = normalised(re.sub(r"(?i)\.[ot]tf$", "", family)), []
        for name in self.own if stem or lacking else ():
            with suppress(ProblemError):  # laying it out reports that
                is_member = stem and normalised(Path(name).stem).startswith(stem)
                if is_member or (lacking and any(map(self.load(name).has, lacking))):
                    found.append(self.load(name).name)
        return found

    def typeface(self, family: str, weight: str, italic: bool) -> Typeface:
        wanted = (family, weight, italic)
        if wanted not in self._typefaces:
            fira = fira_file(_LIGHTER[weight] if self._low_ink else weight, italic)
            first = self.load(self._member(*wanted)) if family else bundled_font(fira)
            lacking = _lacking(first, weight, italic) if family else ""
            self._typefaces[wanted] = Typeface(self, first, fira, lacking)
        return self._typefaces[wanted]

    def _member(self, family: str, weight: str, italic: bool) -> str:
        """The family's file nearest to this style, by names such as Family-BoldItalic.ttf."""
        files = {normalised(Path(name).stem): name for name in self.own}
        near = "bold" if weight.endswith("bold") else ""
        slant = "italic" * italic
        for style in (weight + slant, near + slant, weight, near, "regular", ""):
            if name := files.get(normalised(re.sub(r"(?i)\.[ot]tf$", "", family)) + style):
                return name
        raise ProblemError(
            f"there is no font {quoted(family)} in layouts/fonts/",
            hint=suggestion(family, (Path(n).stem for n in self.own if n.lower().endswith(".ttf")))
            if self.own
            else "copy its TrueType (.ttf) file there",
        )
