"""Choosing among the faces of a family."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from cardgen.layout.assets.font import Font, font_of
from cardgen.layout.assets.font_files import FONT_SUFFIXES, FontFace
from cardgen.names import normalised
from cardgen.resources import MEDIUM, REGULAR, WEIGHTS

_WEIGHT_WORDS = {normalised(word): weight for weight, word in WEIGHTS.items()} | {"heavy": 900}
_STYLE = re.compile(f"({'|'.join(_WEIGHT_WORDS)}|)(italic|oblique|it|)")
_SUFFIX = re.compile(f"(?i)({'|'.join(map(re.escape, FONT_SUFFIXES))})$")


class Member(NamedTuple):
    face: FontFace
    weights: tuple[float, float]
    is_italic: bool

    @property
    def can_slant(self) -> bool:
        return self.is_italic or not self.face.axes.keys().isdisjoint(("ital", "slnt"))


def as_it_is(face: FontFace) -> Member:
    return Member(face, face.weights, face.is_italic)


def members_of(family: str, faces: Sequence[FontFace]) -> list[Member]:
    """By the faces' own names, or by file names such as Story-BoldItalic.ttf."""
    wanted, members = normalised(_SUFFIX.sub("", family)), []
    for face in faces:
        stem = normalised(face.path.stem)
        style = _STYLE.fullmatch(stem.removeprefix(wanted)) if stem.startswith(wanted) else None
        if style and style[0] and not face.axes and face.harfbuzz.count == 1:
            weight = _WEIGHT_WORDS.get(style[1], REGULAR)
            members.append(Member(face, (weight, weight), bool(style[2])))
        elif style or wanted in map(normalised, face.families):
            members.append(as_it_is(face))
    return members or [as_it_is(f) for f in faces if wanted in map(normalised, f.full_names)]


def nearest_member(members: Sequence[Member], weight: int, italic: bool) -> Member:
    def distance(member: Member) -> tuple[object, ...]:
        lightest, boldest = member.weights
        miss = max(lightest - weight, weight - boldest, 0)
        is_wrong_slant = not member.can_slant if italic else member.is_italic
        # As in CSS, bold looks first among bolder faces, and the rest among lighter ones.
        is_wrong_side = boldest < weight if weight > MEDIUM else lightest > max(weight, MEDIUM)
        return is_wrong_slant, abs(member.face.width - 100), is_wrong_side, miss

    return min(members, key=distance)


def font_for(member: Member, weight: int, italic: bool, may_fake: bool = False) -> Font:
    lightest, boldest = member.face.weights
    is_faked = may_fake and (italic or weight >= 600 > boldest)
    own = weight if is_faked else min(max(weight, lightest), boldest)
    return font_of(member.face, own, italic and (is_faked or member.can_slant), is_faked)
