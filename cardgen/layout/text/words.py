"""A paragraph's styled text as shaped words, between which Unicode lets a line break."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import accumulate, pairwise
from string import ascii_letters, digits

from icu4py.breakers import LineBreaker
from msgspec import Struct
from msgspec.structs import replace

from cardgen.layout.assets.colors import Palette
from cardgen.layout.assets.fonts import Fonts, Typeface, script_of
from cardgen.layout.assets.icons import Icon
from cardgen.layout.assets.system_fonts import CJK, cjk_language
from cardgen.layout.assets.themes import Theme
from cardgen.layout.shapes import Color
from cardgen.layout.template.environment import LINE_BREAK
from cardgen.layout.text.bidi import levels_of
from cardgen.layout.text.lines import ICON_EMS, Fragment, Lettering, Pip, Word
from cardgen.layout.text.style import Style
from cardgen.problems import ProblemError

_SOFT_HYPHEN, _OBJECT = "\u00ad", "\ufffc"
_NEW_LINE = re.compile(f"[\n{LINE_BREAK}\u2029]")
_SPACES = re.compile("[ \t]+")
# The emoji are in one colour, so they have no skin tones.
_DROPPED = re.compile("[\ufe0e\ufeff\U0001f3fb-\U0001f3ff]")
# An icon stays with its word, and a path or a name_like_this may break as a web address does.
_FOR_BREAKING = str.maketrans({_OBJECT: "x", "_": "/", "\\": "/"})
_BREAKING_RULES = "und@lb=strict"
_SURE_BREAK = re.compile("(?<=[A-Za-z0-9,.] )(?=[A-Za-z0-9])")
_PLAIN_LINE = re.compile(r"(?:[!-.0-\[\]^`-~]++ ?)++")
"""This is ASCII with single spaces, and with no slash, backslash or underscore."""
_PLAIN_WORD = re.compile("[A-Za-z0-9]+[,.]? ?")
_BY_CLASS = str.maketrans(ascii_letters + digits, "a" * len(ascii_letters) + "0" * len(digits))
_BONUS = re.compile(r"(?<![^\s(])[-+\u2212]?[\dXYZ*]{1,2}/[-+\u2212]?[\dXYZ*]{1,2}(?!\w)")
_TALL_SCRIPTS = re.compile("[\u0600-\u109f\u1780-\u17ff\ufb50-\ufdff\ufe70-\ufefc]")
_JOINED_SCRIPTS = re.compile("[\u0600-\u0dff]")
_TALL_LINE, _CJK_LINE = 1.5, 1.35
_SMALLER = 0.65
_RISES = {0: 0.0, 1: 0.55, -1: -0.22}
_UNDERLINE, _STRIKE = -0.12, 0.3


class TextSpan(Struct, frozen=True):
    text: str
    style: Style
    symbol: Icon | Pip | None = None
    """Printed in place of text."""


class Typesetter:
    def __init__(self, fonts: Fonts, palette: Palette, theme: Theme, is_caching: bool) -> None:
        self._fonts, self._palette, self._theme = fonts, palette, theme
        most_paragraphs = 4096 if is_caching else 0
        most_words = 20_000 if is_caching else 0
        self.words = lru_cache(maxsize=most_paragraphs)(self._words)
        self._lettering = lru_cache(maxsize=most_paragraphs)(self._lettering_for)
        self._word = lru_cache(maxsize=most_words)(self._plain_word)
        self._letters = lru_cache(maxsize=most_words)(self._shaped_letters)

    def color(self, style: Style) -> Color:
        color = self._palette.ink(style.color) or self._palette.ink(style.color, in_full=True)
        if color is None:
            raise ProblemError("text with no colour would not show", hint="give it a color")
        return color

    def typeface(self, style: Style) -> Typeface:
        family = self._theme.family(style.font)
        return self._fonts.typeface(family, style.weight, style.italic, style.language)

    def _words(self, spans: tuple[TextSpan, ...], size: float) -> tuple[Word, ...]:
        """Returns a paragraph's words, whose widths are in ems of this size."""
        if len(spans) == 1 and not spans[0].symbol:
            style = spans[0].style
            if _PLAIN_LINE.fullmatch(text := printable(spans[0].text, style)):
                return tuple([self._word(part, style, size) for part in _unbreakable_parts(text)])
        words: list[Word] = []
        line: list[TextSpan] = []
        whole = "".join([span.text for span in spans])
        language = "" if whole.isascii() else cjk_language(whole)
        if language:
            spans = tuple(
                s if s.style.language else replace(s, style=replace(s.style, language=language))
                for s in spans
            )
        for span in spans:
            first, *others = _NEW_LINE.split(printable(span.text, span.style))
            line.append(TextSpan(_OBJECT if span.symbol else first, span.style, span.symbol))
            for text in others:
                words += self._line(line, size) or [Word()]
                words[-1] = replace(words[-1], ends_line=True)
                line = [replace(span, text=text)]
        return (*words, *self._line(line, size))

    def _line(self, spans: list[TextSpan], size: float) -> list[Word]:
        """Returns the words of spans that have no line break in them."""
        text = ""
        owners: list[TextSpan] = []  # the span that each character of the text comes from
        for span in spans:
            own = _SPACES.sub(" ", span.text)
            own = own.lstrip(" ") if text[-1:] in ("", " ") else own
            text += own
            owners += [span] * len(own)
        is_rtl, levels = levels_of(text)
        words: list[Word] = []
        start = 0
        # A bonus such as +1/+1 must not break, so the line breaker sees letters in its place.
        kept_whole = _BONUS.sub(lambda bonus: "x" * len(bonus[0]), text) if "/" in text else text
        for part in _unbreakable_parts(kept_whole.translate(_FOR_BREAKING)):
            end = start + len(part)
            span, own = owners[start], text[start:end]
            if own.isascii() and owners[end - 1] is span and not levels:
                words.append(self._word(own, span.style, size))
                start = end
                continue
            last = end - 1 if part[-1] == " " else end
            word = Word(self._fragments(text, owners, levels, start, last, size), is_rtl=is_rtl)
            style, level = owners[end - 1].style, levels[end - 1] if levels else 0
            if last < end:
                [word.space] = self._letters(" ", style, size, level)
                if not part.isascii() and word.fragments and any(map(script_of, part)):
                    word.space = _in_font_of(word.fragments[-1], word.space)
            elif part[-1] == _SOFT_HYPHEN and end < len(text):
                [word.hyphen] = self._letters("-", style, size, level)
            for fragment in word.fragments:
                word.width += fragment.width
                word.scale = max(word.scale, fragment.lettering.scale)
            if not part.isascii():
                if _TALL_SCRIPTS.search(part):
                    word.line_height = _TALL_LINE
                else:
                    word.line_height = _CJK_LINE if CJK.search(part) else 0.0
            words.append(word)
            start = end
        return words

    def _plain_word(self, text: str, style: Style, size: float) -> Word:
        """Returns a word of ASCII in one style. Most words are such, and this way is quicker."""
        fragments = self._letters(text.removesuffix(" "), style, size, 0, ("", ""))
        space = self._letters(" ", style, size, 0)[0] if text[-1] == " " else None
        scale = fragments[0].lettering.scale if fragments else 0
        return Word(fragments, sum([fragment.width for fragment in fragments]), scale, space)

    def _fragments(
        self,
        text: str,
        owners: list[TextSpan],
        levels: list[int] | None,
        start: int,
        end: int,
        size: float,
    ) -> list[Fragment]:
        fragments: list[Fragment] = []
        while start < end:
            span = owners[start]
            level = levels[start] if levels else 0
            stop = start + 1
            if owners[end - 1] is span and not levels:
                stop = end
            while stop < end and owners[stop] is span and (not levels or levels[stop] == level):
                stop += 1
            if span.symbol:
                scale = span.style.size / size
                is_pip = isinstance(span.symbol, Pip)
                color = self.color(replace(span.style, color="ink") if is_pip else span.style)
                fragments.append(
                    Fragment(span.symbol, None, ICON_EMS * scale, Lettering(scale, color), level)
                )
            else:
                around = (text[max(0, start - 2) : start], text[stop : stop + 2])
                letters = text[start:stop].replace(_SOFT_HYPHEN, "")
                fragments += self._letters(
                    letters, span.style, size, level, around if level % 2 else ("", "")
                )
            start = stop
        return fragments

    def _lettering_for(self, style: Style, size: float) -> tuple[Lettering, Typeface]:
        scale = style.size / size * (_SMALLER if style.raised else 1)
        rules: tuple[float, ...] = ()
        if style.underline:
            rules += (_UNDERLINE,)
        if style.strike:
            rules += (_STRIKE,)
        color, spacing = self.color(style), style.spacing / 100
        return Lettering(scale, color, spacing, _RISES[style.raised], rules), self.typeface(style)

    def _shaped_letters(
        self, text: str, style: Style, size: float, level: int, around: tuple[str, str] = ("", "")
    ) -> list[Fragment]:
        lettering, typeface = self._lettering(style, size)
        if lettering.spacing and _JOINED_SCRIPTS.search(text):
            lettering = replace(lettering, spacing=0)
        scale, spacing = lettering.scale, lettering.spacing
        fragments = []
        runs = typeface.runs(text) if text else []
        for letters, font in runs:
            context = around if len(runs) == 1 else ("", "")
            shaped = font.shape(letters, bool(level % 2), style.language, not spacing, context)
            width = (shaped.width + spacing * len(shaped.clusters)) * scale
            fragments.append(Fragment(shaped, font, width, lettering, level))
        return fragments


def _unbreakable_parts(text: str) -> Iterable[str]:
    """Starting ICU's breaker is slow, so it is asked only of what is not a plain word."""
    if not text.isascii():
        return LineBreaker(text, _BREAKING_RULES)
    parts = []
    for chunk in _SURE_BREAK.split(text):
        if _PLAIN_WORD.fullmatch(chunk):
            parts.append(chunk)
        else:
            parts += [chunk[span] for span in _spans_like(chunk.translate(_BY_CLASS))]
    return parts


@lru_cache(maxsize=4096)
def _spans_like(text: str) -> list[slice]:
    """Returns where the parts lie in any text that has letters and digits where this has."""
    ends = accumulate(map(len, LineBreaker(text, _BREAKING_RULES)), initial=0)
    return [slice(*span) for span in pairwise(ends)]


def _in_font_of(letters: Fragment, space: Fragment) -> Fragment:
    """Returns the space in the font of the letters before it, if that font has a space.

    It is then as wide as their script expects, and the line stays one run of one font.
    """
    font, lettering = letters.font, space.lettering
    if font is None or font is space.font or not font.face.has(" "):
        return space
    shaped = font.shape(" ")
    width = (shaped.width + lettering.spacing) * lettering.scale
    return replace(space, content=shaped, font=font, width=width)


def printable(text: str, style: Style) -> str:
    if style.case == "upper":
        text = (text.replace("i", "İ") if style.language in ("tr", "az") else text).upper()
    return text if text.isascii() else _DROPPED.sub("", unicodedata.normalize("NFC", text))
