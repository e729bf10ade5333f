from pathlib import Path

import pypdfium2
import pytest
from PIL import Image

from tests.layout.shapes import only_problem
from tests.support import Book, cardgen, pages, write, write_book

SVG = """<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"
    viewBox="0 0 63 88" width="63" height="88">{}</svg>"""


def printed(name, cards=1):
    write(
        "layouts/a/deck-front.xml", '<card fill="#00ff00"><image field="Art" fit="cover"/></card>'
    )
    book = write_book(
        "a.xlsx", Deck=[["Name", "Art"], *([f"Card {n}", name] for n in range(cards))]
    )
    result = cardgen("build", book, "--deck", "Deck", "--sides", "fronts", "--json")
    assert result.problems == []
    return Path(result.files["Deck"]["path"])


def first_card(pdf):
    return pages(pdf, dots=2)[0].crop((28, 17, 152, 190))


def test_one_large_picture_on_100_cards_is_embedded_once_and_reduced():
    write("layouts/art/.keep", "")
    Image.effect_noise((600, 400), 60).resize((6000, 4000)).save("layouts/art/big.jpg")
    pdf = printed("big.jpg", cards=100)
    assert pdf.read_bytes().count(b"/Subtype /Image") == 1
    with pypdfium2.PdfDocument(pdf) as document:
        image = next(
            each
            for each in document[0].get_objects(max_depth=5)
            if isinstance(each, pypdfium2.PdfImage)
        )
        assert image.get_px_size()[1] == pytest.approx(88 / 25.4 * 300, abs=2)


def test_transparency_and_exif_rotation():
    write("layouts/.keep", "")
    half = Image.new("RGBA", (630, 880))
    half.paste("red", (0, 0, 630, 440))
    half.save("layouts/half.png")
    card = first_card(printed("half.png"))
    assert [card.getpixel((60, y)) for y in (20, 150)] == [(255, 0, 0), (0, 255, 0)]
    exif = Image.Exif()
    exif[0x0112] = 6
    half.convert("RGB").rotate(90, expand=True).save("layouts/phone.jpg", exif=exif)
    card = first_card(printed("phone.jpg"))
    assert [card.getpixel((60, y))[0] > 200 for y in (20, 150)] == [True, False]


@pytest.mark.parametrize(
    ("style", "color"), [("", (255, 0, 0)), ('fill-opacity="0.5"', (128, 127, 0))]
)
def test_svg_stays_vector_and_keeps_its_transparency(style, color):
    write("layouts/mark.svg", SVG.format(f'<rect width="63" height="44" fill="red" {style}/>'))
    pdf = printed("mark.svg", cards=9)
    card = first_card(pdf)
    assert card.getpixel((60, 20)) == pytest.approx(color, abs=2)
    assert card.getpixel((60, 150)) == (0, 255, 0)
    assert b"/Subtype /Image" not in pdf.read_bytes() and b"Times" not in pdf.read_bytes()


@pytest.mark.parametrize(
    ("inside", "cause"),
    [
        ("<text>Żółć</text>", "outlines"),
        ('<mask id="m"/>', "a mask"),
        ('<image xlink:href="../secret.png"/>', "a link"),
        ("<g>", "broken XML"),
        ('<marker id="m"/>', "arrowheads"),
        ('<g opacity=".5"><path/><path/></g>', "half-transparent"),
        ('<linearGradient><stop style="stop-opacity:0.1"/></linearGradient>', "fades"),
    ],
)
def test_svg_that_would_print_wrong_is_an_error_at_the_cell(lay, inside, cause):
    write("layouts/mark.svg", SVG.format(inside))
    problem = only_problem(lay('<image field="Art"/>', Art="mark.svg"))
    assert "Deck!B2" in problem and cause in problem


def test_nothing_outside_the_layouts_folder_can_be_reached(lay, folder):
    Image.new("RGB", (9, 9)).save("secret.png")
    write("layouts/.keep", "")
    Path("layouts/link.png").symlink_to(folder / "secret.png")
    for name in (
        "../secret.png",
        "..\\secret.png",
        str(folder / "secret.png"),
        "link.png",
        "http://127.0.0.1/a.png",
    ):
        assert "outside the layouts folder" in only_problem(lay('<image field="Art"/>', Art=name))
    assert "no picture" in only_problem(lay('<image field="Art"/>', Art="x" * 400))
    write("layouts/fake.png", "not a picture")
    assert "damaged" in only_problem(lay('<image src="fake.png"/>'))


def test_talent_art():
    write("layouts/art/.keep", "")
    Image.new("RGB", (90, 60), "red").save("layouts/art/star.png")
    book = Book().keep("Talent", 1)
    book.add_column("Talent", "Art")
    book.set("Talent", 2, "Art", "art\\star.png")
    pdf = cardgen("build", "--deck", "talent", "--json").files["talent"]["path"]
    assert first_card(pdf).getpixel((60, 50)) == (255, 0, 0)
