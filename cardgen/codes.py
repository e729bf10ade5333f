"""The code on a card: a hash of everything that play reads, small enough for a version-1 QR."""

import base64
import hashlib
import json
import re
from collections.abc import Mapping

PREFIX = "CG1"
_CODE = re.compile(PREFIX + "[A-Z2-7]{13}")
_ANY_VERSION = re.compile("CG[0-9][A-Z2-7]{13}")
_CANONICAL = json.JSONEncoder(sort_keys=True, separators=(",", ":"))


def canonical(value: object) -> bytes:
    return _CANONICAL.encode(value).encode()


def short_hash(data: bytes, length: int) -> str:
    return base64.b32encode(hashlib.sha256(data).digest()[:10]).decode()[:length]


def card_code(rules: str, deck: str, identity: str, copy: int, play: Mapping[str, object]) -> str:
    """Printed cards depend on this never changing; a new recipe needs a new prefix."""
    card = {"rules": rules, "deck": deck, "card": identity, "copy": copy, "play": play}
    return PREFIX + short_hash(canonical(card), 13)


def printed_id(card_id: str, code: str) -> str:
    """What a player types in place of scanning: A01-7KQ, or six of the hash without an ID."""
    digest = code.removeprefix(PREFIX)
    return f"{card_id}-{digest[:3]}" if card_id else f"{digest[:3]}-{digest[3:6]}"


def as_hash(typed: str) -> str:
    """Hashes have no 0, 1 or 8, so those can only be misread letters."""
    return typed.strip().upper().translate(str.maketrans("018", "OIB"))


def parse_code(text: str) -> str | None:
    """The code in this text, or None if it is something else."""
    code = text.strip().upper()
    return code if _CODE.fullmatch(code) else None


def is_cardgen_code(text: str) -> bool:
    """True for codes of later versions too, which must be refused rather than overlooked."""
    return _ANY_VERSION.fullmatch(text) is not None
