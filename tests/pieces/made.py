"""A game with every kind of piece, and reading what was printed of it."""

from pathlib import Path

import numpy as np

from tests.support import cardgen, pixels_of, write_book

BOOK = Path("spreadsheets/war.xlsx")
DOTS = 4
POOL = [
    ["Name", "Type", "Cost", "Text", "Fire", "Ice"],
    ["Imp", "Ally", 1, "Haste.", 3, None],
    ["Yeti", "Ally", 4, "Very large.", None, 2],
    ["Coin", "Relic", 0, "Gain one gold.", 2, 1],
    ["Spark", "Spell", 2, "Deal two damage.", 1, None],
]
STARTERS = [
    {"Deck": "Fire", "Sheet": "Cards", "Quantity Column": "Fire"},
    {"Deck": "Ice", "Sheet": "Cards", "Quantity Column": "Ice"},
]
SHEETS = {
    "Marks": [["Name", "Icon", "Qty"], ["Wound", "heart-broken", 8], ["Guard", "shield", 6]],
    "Coins": [["Name", "Value", "Back", "Qty"], ["Gold", 1, 5, 6], ["Stun", None, "Ready", 2]],
    "Die": [["Name", "Icon", "Qty"], ["Sword", "sword", 3], ["Block", "shield", 2], ["Miss"]],
    "Heroes": [["Name", "Icon", "Qty"], ["Knight", "chess-knight", 2], ["Wizard", "wizard-hat", 1]],
    "Road": [
        ["Name", "Icon", "Text", "Qty"],
        ["Start", "flag", None, 1],
        ["Swamp", "waves", "Lose a turn.", 4],
        ["Market", "store", "Draw a card.", 3],
    ],
}
PIECES = [
    {"Deck": "Marks", "Size": "14 x 14"},
    {"Deck": "Coins", "Kind": "counter"},
    {"Deck": "Die", "Kind": "die"},
    {"Deck": "Heroes", "Kind": "standee"},
    {"Deck": "Road", "Kind": "board", "Grid": "track"},
]


def game(decks, **sheets):
    """Each deck is its row of the Decks sheet, by heading."""
    headings = list(dict.fromkeys(heading for deck in decks for heading in deck))
    rows = [headings, *([deck.get(heading) for heading in headings] for deck in decks)]
    return write_book(BOOK, Decks=rows, **sheets)


def whole_game(**sheets):
    starters = [deck | {"Deal": 2} for deck in STARTERS]
    return game([*starters, *PIECES], **{"Cards": POOL, **SHEETS, **sheets})


def one_deck(rows, **settings):
    return game([{"Deck": "Bits", **settings}], Bits=rows)


def problems(*arguments):
    """Each is its message, after its cells."""
    found = cardgen(*arguments or ["check"], "--json").problems
    return [f"{each['sheet']}!{','.join(each['cells'])}: {each['message']}" for each in found]


def color(number):
    """One of 250 colours that no mark has, nor any blend of two at their edge."""
    return f"#{40 + number * 37 % 199:02x}{number:02x}{number * number * 11 % 251:02x}"


def mask_of(page, hex_color):
    return pixels_of(page, bytes.fromhex(hex_color[1:]))


def box_of(mask):
    """Returns its left, top, width and height in millimetres."""
    across, down = np.flatnonzero(mask.any(0)), np.flatnonzero(mask.any(1))
    return np.array([across[0], down[0], np.ptp(across) + 1, np.ptp(down) + 1]) / DOTS


def middle_of(mask):
    box = box_of(mask)
    return box[:2] + box[2:] / 2


def at(page, x, y):
    return page.getpixel((int(x * DOTS), int(y * DOTS)))


def boxes_in(mask):
    """Returns the box of each patch, if straight cuts can part them."""
    for axis in (0, 1):
        filled = np.flatnonzero(mask.any(axis))
        if len(gaps := np.flatnonzero(np.diff(filled) > DOTS)):
            before = np.indices(mask.shape)[1 - axis] <= filled[gaps[0]]
            return [*boxes_in(mask & before), *boxes_in(mask & ~before)]
    return [box_of(mask)] if mask.any() else []
