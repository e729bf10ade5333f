"""The filters that read a playing card's rank and suit from whatever a cell calls them."""

from cardgen.names import normalised, words_in

_SUITS = {
    "heart": "hearts heart ♥ ♡ h herz coeur cœur corazones copas cuori",
    "diamond": "diamonds diamond ♦ ♢ d karo carreau diamantes oros ouros quadri",
    "club": "clubs club ♣ ♧ c kreuz trèfle tréboles bastos paus fiori",
    "spade": "spades spade ♠ ♤ s pik pique picas espadas picche",
}
_NUMBERS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
RANKS = {
    "A": "a ace as ass",
    **{str(number): f"{number} {word}" for number, word in enumerate(_NUMBERS, 2)},
    "J": "j jack knave bube valet",
    "Q": "q queen dame reine",
    "K": "k king könig roi",
}
_RED = ("heart", "diamond")
_MOST_WORDS = 3
LONGEST_RANK = 3


def _by_word(meanings: dict[str, str]) -> dict[str, str]:
    return {normalised(word): name for name, words in meanings.items() for word in words.split()}


_SUIT_OF, _RANK_OF = _by_word(_SUITS), _by_word(RANKS)


def _meaning(text: str, known: dict[str, str]) -> str:
    """A letter such as A or S means something only by itself."""
    if len(text.split()) > _MOST_WORDS:
        return ""
    signs = [character for character in text if "♠" <= character <= "♧"]
    whole = normalised("".join(character for character in text if character not in signs))
    words = (word for word in words_in(text) if word not in "ahdcs")
    return next((known[w] for w in (whole, *words, *signs) if w in known), "")


def suit(cell: object) -> str:
    """Returns heart, diamond, club or spade, or else nothing."""
    return _meaning(str(cell), _SUIT_OF)


def rank(cell: object) -> str:
    """Returns what goes in a card's corner. That is nothing for a word such as Joker."""
    text = str(cell).strip()
    is_as_typed = len(text) <= LONGEST_RANK and not text.isalpha() and not suit(text)
    return text if is_as_typed else _meaning(text, _RANK_OF) or text * (len(text) == 1)


def is_red(cell: object) -> bool:
    return suit(cell) in _RED or "red" in words_in(str(cell))
