from contextlib import chdir
from pathlib import Path

from tests.support import cardgen, text_of, write, write_book


def test_a_copied_game_builds_as_the_bundled_one_and_nothing_is_overwritten(built):
    assert cardgen("init", "mine", "--game", "Reel Clues").status == 0
    with chdir("mine"):
        pdf = Path(cardgen("build", "--deck", "board", "--json").files["board"]["path"])
        assert pdf.read_bytes() == (built / "reel-clues" / "board.pdf").read_bytes()
    layout = write("mine/layouts/reel-clues/board.xml", "my work")
    assert (
        "Left mine/layouts/reel-clues/board.xml as it was"
        in cardgen("init", "mine", "--game", "reel-clues").out
    )
    assert layout.read_text() == "my work"
    write("mine/spreadsheets/reel-clues.xlsx", "my cards")
    assert cardgen("init", "mine", "--game", "reel-clues").status == 1


def test_a_starter_layout_uses_the_sheets_own_columns_whatever_they_are_called():
    odd = 'R&D "{{ 7*7 }}" <b>'
    sheet = write_book(
        "My Game.xlsx",
        **{
            "Big Spells": [
                ["Title", "Mana", odd, "Setup"],
                ["Zap", 2, "Deal two damage to it", "Older than the hills"],
            ]
        },
    )
    before = sheet.read_bytes()
    assert cardgen("init", "mine", "--from", sheet).status == 0
    with chdir("mine"):
        layout = Path("layouts/my-game/big-spells-front.xml")
        layout.write_text(layout.read_text().replace('{{ heading_of("Mana") }}', "Power"))
        text = text_of(cardgen("build", "--json").files["Big Spells"]["path"])
        assert Path("spreadsheets/My Game.xlsx").read_bytes() == before
    assert f"Zap Power 2 {odd} Deal two damage to it Setup Older than the hills" in text
