"""This computer's fonts. Chinese, Japanese and Korean ones are too large to come with cardgen."""

import importlib.util
import os
import re
import sys
from pathlib import Path

import uharfbuzz as hb

from cardgen.layout.assets.font_files import FONT_SUFFIXES, FontFace, open_faces
from cardgen.names import normalised

INSTALL_CJK = "pip install manimgx-fonts-cjk"
CJK = re.compile(
    "[\u1100-\u11ff\u2e80-\u9fff\uac00-\ud7ff\uf900-\ufaff\ufe30-\ufe4f\uff00-\uffef"
    "\U00020000-\U0003ffff]"
)
_KANA, _HANGUL = re.compile("[\u3041-\u30fa]"), re.compile("[\uac00-\ud7a3]")
_FAMILIES = {
    "ja": r"\bJP\b|Hiragino|Yu Gothic|Meiryo|MS P?Gothic|IPA|Takao",
    "ko": r"\bKR\b|Apple SD|Malgun|Nanum",
    "zh-hant": r"\b(TC|TW|HK)\b|JhengHei",
    "zh-hans": r"\b(SC|CN|GB)\b|YaHei|WenQuanYi|SimHei",
}
_PLAINEST = re.compile("Sans(?! Mono)|Gothic|Hei|PingFang|Meiryo")


def cjk_language(text: str) -> str:
    """The same character is drawn differently in each of these. Empty if it has none."""
    if _KANA.search(text):
        return "ja"
    if _HANGUL.search(text):
        return "ko"
    letters = "".join(set(CJK.findall(text)))
    simplified, traditional = (len(letters.encode(each, "ignore")) for each in ("gb2312", "big5"))
    return ("zh-hant" if traditional > simplified else "zh-hans") if letters else ""


def _folders() -> list[Path]:
    home, variables = Path.home(), os.environ
    package = importlib.util.find_spec("manimgx_fonts_cjk")
    folders = [Path(package.origin).parent] if package and package.origin else list[Path]()
    if sys.platform == "win32":
        own = Path(variables.get("LOCALAPPDATA", str(home)), "Microsoft/Windows/Fonts")
        return [*folders, own, Path(variables.get("WINDIR", "C:/Windows"), "Fonts")]
    if sys.platform == "darwin":
        return [*folders, *(root / "Library/Fonts" for root in (home, Path("/"), Path("/System")))]
    own = Path(variables.get("XDG_DATA_HOME") or home / ".local/share")
    shared = (variables.get("XDG_DATA_DIRS") or "/usr/local/share:/usr/share").split(":")
    return [*folders, home / ".fonts", *(Path(root, "fonts") for root in (str(own), *shared))]


def computers_families(language: str = "") -> list[list[FontFace]]:
    """Those that best suit this one of the three languages first."""
    families: dict[str, list[FontFace]] = {}
    for path in (path for folder in _folders() for path in sorted(folder.rglob("*"))):
        if path.suffix.lower() in FONT_SUFFIXES and os.access(path, os.R_OK) and path.is_file():
            for face in open_faces(path, hb.Blob.from_file_path(path)):
                # Apple's LastResort has a stand-in for every character.
                is_real = face.families and "lastresort" not in normalised(face.families[0])
                if is_real and not face.forbids_embedding:
                    families.setdefault(face.families[0], []).append(face)
    is_traditional = re.fullmatch("zh.(hant|tw|hk).*", language)
    suited = _FAMILIES.get("zh-hant" if is_traditional else language[:2], _FAMILIES["zh-hans"])
    names = sorted(
        families, key=lambda name: (not re.search(suited, name), not _PLAINEST.search(name))
    )
    return [families[name] for name in names]
