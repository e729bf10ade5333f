from pathlib import Path

import pypdfium2
import pytest
from PIL import Image, ImageCms, ImageColor

from cardgen.layout.shapes import Glyphs
from tests.layout.drawn import drawn
from tests.layout.shapes import flat, only_problem
from tests.support import Book, cardgen, pages, text_of, write, write_book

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


def near(color):
    return pytest.approx(color, abs=8)


def save(name, image, **options):
    write("layouts/.keep", "")
    image.save(f"layouts/{name}", **options)


@pytest.mark.parametrize("name", ["a.webp", "a.gif", "a.tiff", "a.bmp", "a.avif"])
def test_other_kinds_of_picture(lay, name):
    save(name, Image.new("RGB", (600, 600), (50, 138, 84)))
    assert drawn(lay('<image src="a"/>')).getpixel((300, 440)) == near((50, 138, 84))


def test_a_colour_profile_is_obeyed(lay):
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = profile.replace(b"rXYZ", b"?XYZ").replace(b"gXYZ", b"rXYZ").replace(b"?XYZ", b"gXYZ")
    save("a.png", Image.new("RGB", (600, 600), (200, 40, 0)), icc_profile=swapped)
    assert drawn(lay('<image src="a.png"/>')).getpixel((300, 440)) == near((40, 200, 0))


@pytest.mark.parametrize(
    "attributes", ['bleed="yes" fit="cover"', 'bleed="yes"', 'fit="cover"', ""]
)
@pytest.mark.parametrize(
    ("size", "cut"),
    [((825, 1125), (750, 1050)), ((750, 1050), (750, 1050)), ((816, 1110), (744, 1038))],
)
def test_a_frame_stays_in_register_with_the_cut(lay, size, cut, attributes):
    frame = Image.new("RGB", size, "blue")
    left, top = ((whole - inner) / 2 + inner / 10 for whole, inner in zip(size, cut, strict=True))
    frame.paste("white", (round(left), round(top), round(size[0] - left), round(size[1] - top)))
    save("frame.png", frame)
    card = drawn(lay(f'<image src="frame.png" {attributes}/>'), bleed=4)
    window = card.crop((45, 45, 665, 915)).getchannel("R").point(lambda red: red > 128).getbbox()
    assert window == pytest.approx((58, 83, 562, 787), abs=2)
    assert card.getpixel((2, 2)) == near((0, 0, 255) if "bleed" in attributes else (255, 255, 255))


@pytest.mark.parametrize(
    ("focus", "color"), [("left", "red"), ("", "green"), ("85% 50%", "blue"), ("top right", "blue")]
)
def test_a_focus_point_chooses_the_crop(lay, focus, color):
    wide = Image.new("RGB", (1800, 600), "green")
    wide.paste("red", (0, 0, 600, 600)), wide.paste("blue", (1200, 0, 1800, 600))
    save("wide.png", wide)
    layout = '<image src="wide" width="30" height="30" fit="cover" focus="{{ card.Focus }}"/>'
    assert drawn(lay(layout, Focus=focus)).getpixel((315, 440)) == near(ImageColor.getrgb(color))


def test_opacity_multiplies_and_works_on_vectors(lay):
    write("layouts/a.svg", SVG.format('<rect width="63" height="88"/>'))
    for inside in ('<box fill="black" opacity="50%"/>', '<image src="a.svg" opacity="0.5"/>'):
        assert drawn(lay(inside)).getpixel((300, 400)) == near((128, 128, 128))
        assert drawn(lay(f'<box opacity="50%">{inside}</box>')).getpixel((300, 400)) == near(
            (191,) * 3
        )
    assert "would not scan" in only_problem(lay('<qr opacity="90%"/>', code="CG1"))


def test_gradients(lay):
    down = drawn(lay('<box fill="#ff0000 to #0000ff"/>'))
    assert [down.getpixel((9, y)) for y in (2, 440, 877)] == [
        near(color) for color in ((255, 0, 0), (128, 0, 128), (0, 0, 255))
    ]
    fading = drawn(lay('<box fill="#00ff00"/><box fill="none to black" gradient="right"/>'))
    assert [fading.getpixel((x, 9)) for x in (2, 315)] == [near((0, 255, 0)), near((0, 128, 0))]


@pytest.mark.parametrize("own", ["black", "white"])
def test_ones_own_icon_takes_a_tint(lay, own):
    write("layouts/icons/gem.svg", SVG.format(f'<circle cx="31" cy="44" r="20" fill="{own}"/>'))
    card = drawn(lay('<box fill="#00ff00"/><icon name="gem" tint="#ff0000"/>'))
    assert [card.getpixel((315, y)) for y in (440, 190)] == [near((255, 0, 0)), near((0, 255, 0))]


def test_pips_need_no_loop(lay):
    laid = lay('<icon name="star" count="{{ card.Cost }}" height="8" width="30" x="0"/>', Cost=5)
    assert [run.x for run in flat(laid.piece.front.drawing, Glyphs)] == [0, 6, 12, 18, 24]
    inline = '<text><icon name="star" count="{{ card.Cost }}"/></text>'
    assert [len(flat(lay(inline, Cost=n).piece.front.drawing, Glyphs)) for n in (3, None)] == [3, 0]


def test_a_draft_labels_what_is_not_there_yet():
    write("layouts/a/a-front.xml", '<card><image field="Art"/></card>')
    sheet = write("a.csv", "Name,Art\nAnt,art/big-ant.png")
    assert "--draft" in cardgen("build", sheet, "--json").errors[0]["hint"]
    draft = cardgen("build", sheet, "--draft", "--json")
    assert draft.errors == [] and "big-ant.png" in text_of(draft.files["a"]["path"])


@pytest.mark.parametrize("mode", ["RGB", "RGBA", "L"])
def test_a_photograph_saved_as_png_makes_a_small_pdf(mode):
    bands = [Image.effect_noise((190, 260), 60).resize((1500, 2100), 3) for _ in "RGB"]
    photo = Image.merge("RGB", bands).convert(mode)
    photo.paste(0, (0, 0, 99, 99))
    save("photo.png", photo)
    assert printed("photo.png").stat().st_size < 700_000
