"""Fonts, and which of them prints each character."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from pathlib import Path
from string import digits

from icu4py.breakers import CharacterBreaker

from cardgen.files import display_path
from cardgen.layout.assets.families import Member, as_it_is, font_for, members_of, nearest_member
from cardgen.layout.assets.folder import LayoutFolder
from cardgen.layout.assets.font import Font, bundled_face, font_of
from cardgen.layout.assets.font_files import FONT_SUFFIXES, FontFace, faces_in
from cardgen.layout.assets.system_fonts import CJK, INSTALL_CJK, cjk_language, computers_families
from cardgen.names import matching, normalised, quoted, suggestion
from cardgen.problems import Place, ProblemError
from cardgen.resources import (
    FAMILIES,
    REGULAR,
    USUAL_FAMILY,
    dejavu_file,
    family_files,
    fira_file,
    package_file,
)

_LIGHTER = {400: 300, 500: 300, 600: 400, 700: 500, 800: 500, 900: 500}
_EMOJI_SEQUENCE = re.compile(
    "[\u2190-\u2bff\U0001f000-\U0001faff]\ufe0f?\u200d|[\u20e3\U0001f1e6-\U0001f1ff\U000e0020-\U000e007f]"
)
# These choose a variant of the character before them, or only steer joining and direction.
_UNSEEN = re.compile(
    "[\u034f\u061c\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff"
    "\U000e0020-\U000e01ef]"
)


def _noto(name: str) -> Path:
    return package_file("manimgx_fonts", f"Noto{name}[wght].ttf")


def _emoji() -> FontFace:
    return bundled_face(_noto("Emoji"))


@cache
def script_of(character: str) -> str:
    """Empty for digits, marks and signs, which go with any script."""
    name = unicodedata.name(character, "")
    return name.partition(" ")[0] if unicodedata.category(character)[0] == "L" else ""


def is_in_an_alphabet(character: str) -> bool:
    """Other scripts have fonts of their own, and nobody expects a title's font to have them."""
    return character in digits or script_of(character) in ("LATIN", "GREEK", "CYRILLIC")


class Typeface:
    """One font, and the fonts that stand in for the characters that it lacks."""

    def __init__(
        self, fonts: "Fonts", first: list[Font], weight: int, italic: bool, language: str
    ) -> None:
        self._fonts, self._first = fonts, first
        self._weight, self._italic, self._language = weight, italic, language
        self._chosen: dict[str, Font] = {}
        self._has_ascii = all(first[0].face.has(chr(code)) for code in range(32, 127))

    def runs(self, text: str) -> list[tuple[str, Font]]:
        """The text cut wherever its font or its script changes."""
        if self._has_ascii and text.isascii() and text.isprintable():
            return [(text, self._first[0])]
        runs: list[tuple[str, Font]] = []
        script = ""
        for letter in CharacterBreaker(text, "und"):
            seen, own = _UNSEEN.sub("", letter), script_of(letter[0])
            last = runs[-1][1] if runs else None
            # A sign such as the danda is in many fonts, and belongs with its word's.
            is_shared = last and not own and not self._first[0].face.has(letter[0])
            if last and (not seen or (is_shared and script and all(map(last.face.has, seen)))):
                font = last
            else:
                font = self._chosen.get(letter) or self._choose(letter, seen)
            if font is last and (not own or not script or own == script):
                runs[-1] = (runs[-1][0] + letter, font)
            else:
                runs.append((letter, font))
                script = ""
            script = own or script
        return runs

    def borrowed(self, text: str) -> str:
        """Returns the letters and digits that come from another font, among this one's own."""
        if self._has_ascii and text.isascii():
            return ""
        letters = (each for each in dict.fromkeys(text) if is_in_an_alphabet(each))
        return "".join(each for each in letters if not self._first[0].face.has(each))

    def _choose(self, letter: str, seen: str) -> Font:
        for character in seen:
            if unicodedata.category(character) in ("Cc", "Cs"):
                raise ProblemError(
                    f"the control character {_described(character)} can't be printed",
                    hint="retype the cell; the character is invisible",
                )
        is_sequence = _EMOJI_SEQUENCE.search(letter)
        for font in self._candidates(letter):
            if all(map(font.face.has, seen)):
                if is_sequence and sum(len(c.glyphs) for c in font.shape(letter).clusters) > 1:
                    continue
                self._chosen[letter] = self._fonts.noted(font)
                return font
        self._fonts.lacks_a_character = True
        raise _no_font(seen, bool(is_sequence))

    def _candidates(self, letter: str) -> Iterator[Font]:
        fonts, script = self._fonts, unicodedata.name(letter[0], "").partition(" ")[0].title()

        def best(family: Sequence[FontFace], may_fake: bool = False) -> Font:
            member = nearest_member(list(map(as_it_is, family)), self._weight, self._italic)
            return font_for(member, self._weight, self._italic, may_fake)

        if _EMOJI_SEQUENCE.search(letter):
            yield font_of(_emoji())
        yield from self._first
        script_file = _noto("Sans" + script.partition("-")[0])
        if script and script_file.exists():
            yield from (best(family, True) for family in fonts.own_families)
            yield best([bundled_face(script_file)], True)
        yield font_of(_emoji())
        yield font_of(bundled_face(dejavu_file()))
        yield from (best(family, True) for family in fonts.own_families)
        for path in sorted(script_file.parent.glob("NotoSans*.ttf"), key=lambda p: len(p.name)):
            yield best([bundled_face(path)], True)
        if CJK.match(letter):
            language = self._language or cjk_language(letter)
            yield from (best(family, True) for family in fonts.on_computer(language))


def _described(character: str) -> str:
    return f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()


def _no_font(letter: str, is_emoji: bool) -> ProblemError:
    if is_emoji:
        hint = "use another emoji, or a picture in layouts/icons/"
        return ProblemError("no font has this joined emoji", hint=hint)
    hint = "replace it, or put a font that has it in layouts/fonts/"
    return ProblemError(
        f"no font has the character {letter} ({', '.join(map(_described, letter))})",
        hint=f"install one with `{INSTALL_CJK}`" if CJK.match(letter) else hint,
        page_hint=hint,
        cause="no font",
    )


class Fonts:
    def __init__(self, folder: LayoutFolder, low_ink: bool = False) -> None:
        self._folder, self._low_ink = folder, low_ink
        self.typeface, self.lacking = cache(self._typeface), cache(self._lacking)
        self.on_computer = cache(self._on_computer)
        self._computers: set[FontFace] = set()
        self.from_computer: dict[str, Path] = {}
        """The families that were taken from this computer's own fonts."""
        self.lacks_a_character = False
        self._unreadable: dict[str, ProblemError] = {}

    @cached_property
    def own(self) -> list[FontFace]:
        faces = []
        for name in self._folder.names("fonts/**/*"):
            if name.lower().endswith(FONT_SUFFIXES) and (path := self._folder.find(name)):
                try:
                    faces += faces_in(path)
                except ProblemError as error:
                    self._unreadable[normalised(path.stem)] = error
        return faces

    @cached_property
    def own_families(self) -> list[list[FontFace]]:
        families: dict[str, list[FontFace]] = {}
        for face in self.own:
            families.setdefault(next(iter(face.families), face.path.stem), []).append(face)
        return list(families.values())

    def own_behind(self, family: str, text: str = "") -> list[str]:
        """The designer's fonts that can print this family, or what the usual font lacks."""
        if not self.own:
            return []
        lacking = [c for c in set(text) if c > "~" and not bundled_face(fira_file()).has(c)]
        faces = [member.face for member in members_of(family, self.own)] if family else []
        return [face.digest for face in self.own if face in faces or any(map(face.has, lacking))]

    def noted(self, font: Font) -> Font:
        if font.face in self._computers:
            self.from_computer[font.face.families[0]] = font.face.path
        return _embeddable(font)

    def _on_computer(self, language: str) -> list[list[FontFace]]:
        families = computers_families(language)
        self._computers.update(face for family in families for face in family)
        return families

    def _typeface(self, family: str, weight: int, italic: bool, language: str = "") -> Typeface:
        usual = _LIGHTER.get(round(weight, -2), weight) if self._low_ink else weight
        first = [font_for(as_it_is(bundled_face(fira_file(usual, italic))), usual, italic)]
        family = "" if self._is_usual(family) else family
        if bundled := self._bundled(family):
            member = nearest_member(bundled, weight, italic)
            # Those with one weight are for titles, and are heavy already.
            own_weight = min(weight, round(member.weights[1]))
            first.insert(0, font_for(member, own_weight, italic, not member.can_slant))
        elif family:
            own = font_for(self._member(family, weight, italic), weight, italic)
            first.insert(0, _embeddable(own))
        return Typeface(self, first, weight if family else max(usual, REGULAR), italic, language)

    def _is_usual(self, family: str) -> bool:
        return normalised(family) == normalised(USUAL_FAMILY) and not members_of(family, self.own)

    def _bundled(self, family: str) -> list[Member]:
        """A font of the project's own takes the place of a bundled one of that name."""
        found = matching(family, FAMILIES) if family and not members_of(family, self.own) else []
        return [as_it_is(bundled_face(path)) for name in found for path in family_files(name)]

    def _lacking(self, family: str, weight: int, italic: bool) -> str:
        """The style that was asked for, if the family has no face for it."""
        if self._is_usual(family) or self._bundled(family):
            return ""
        member = self._member(family, weight, italic)
        lacks_bold = weight >= 600 > max(member.weights[1], member.face.weights[1])
        return " ".join(["bold"] * lacks_bold + ["italic"] * (italic and not member.can_slant))

    def _member(self, family: str, weight: int, italic: bool) -> Member:
        if members := members_of(family, self.own):
            return nearest_member(members, weight, italic)
        for stem, error in self._unreadable.items():
            if stem.startswith(normalised(Path(family).stem)):
                raise error
        names = dict.fromkeys(next(iter(f.families), f.path.stem) for f in self.own)
        raise ProblemError(
            f"there is no font {quoted(family)} in layouts/fonts/",
            hint=f"copy its file there; or {suggestion(family, [*names, USUAL_FAMILY, *FAMILIES])}",
            value=family,
        )


def _embeddable(font: Font) -> Font:
    face = font.face
    letters = font.shape("".join(filter(face.has, "aeo")))
    if face.forbids_embedding:
        fault = "has a licence that forbids putting it in a PDF"
    elif not all(map(font.outline, letters.clusters)):
        fault = "is damaged, or has its letters only in colour"
    else:
        return font
    place = Place(display_path(face.path))
    raise ProblemError(f"the font {face.path.name} {fault}", place, "use another font")
