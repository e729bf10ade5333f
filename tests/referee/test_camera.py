"""Live scanning, through a fake camera."""

import base64
import io
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests import photos
from tests.support import OZ, RIVAL, SPIES, WANDA

FAKE = ["--use-fake-ui-for-media-stream", "--use-fake-device-for-media-stream"]
STEERED_CAMERA = """() => {
  const canvas = Object.assign(document.createElement("canvas"), {width: 640, height: 480});
  const pen = canvas.getContext("2d");
  window.held = new Image();
  setInterval(() => { pen.fillRect(0, 0, 640, 480); pen.drawImage(held, 0, 0); }, 100);
  navigator.mediaDevices.getUserMedia = async () => canvas.captureStream();
}"""


def test_cards_add_up_across_frames_and_films_follow_each_other(join, cards):
    frames = b""
    for film in (WANDA, OZ, SPIES):
        for half in (film[:3], film[3:]):
            shot = photos.photo([[cards[name] for name in half]], pixels=1280)
            grey = Image.open(io.BytesIO(shot)).convert("L").tobytes()
            frames += (b"FRAME\n" + grey + b"\x80" * (len(grey) // 2)) * 3
    video = Path("table.y4m").absolute()
    video.write_bytes(b"YUV4MPEG2 W1280 H960 F1:1 Ip A1:1 C420jpeg\n" + frames)
    phone = join(flags=[*FAKE, f"--use-file-for-fake-video-capture={video}"])
    phone.tap("Scan with the camera")
    for film, points in ((WANDA, "45"), (OZ, "47"), (SPIES, "47")):
        score = phone.page.locator("section", has_text=film[0]).locator(".total")
        expect(score).to_have_text(points, timeout=60_000)
        if film is WANDA:
            expect(phone.page.locator("#camera polygon")).to_have_count(3)
            phone.look("camera-score")


def steered(join, cards):
    phone = join(flags=FAKE)
    phone.page.evaluate(STEERED_CAMERA)

    def hold(name):
        shot = base64.b64encode(photos.photo([[cards[name]]], pixels=640)).decode()
        phone.page.evaluate("(src) => { held.src = src; }", f"data:image/jpeg;base64,{shot}")

    return phone, hold


def test_a_draft_is_followed_in_35_taps_and_no_letters(join, cards):
    phone, hold = steered(join, cards)
    phone.tap("Scan with the camera")
    hold("Tom Hanks")
    phone.sees("Add the rest of a film")
    phone.look("camera-talent")
    phone.tap("Stop the camera")
    phone.taps = 0
    phone.start_rehash("North", "South", choose=["Referee the whole game"])
    phone.page.get_by_label("Who picks first").select_option("North")
    phone.tap("Begin the draft")
    hold(WANDA[2])
    phone.tap("Scan with the camera")
    seasons = zip(("spring", "summer", "fall"), (WANDA, OZ, SPIES), RIVAL, strict=True)
    for season, ours, theirs in seasons:
        for place in range(2, 6):
            for player, film in (("North", ours), ("South", theirs)):
                phone.sees(f"{player} picks")
                hold(film[place])
                if film is OZ and place == 2:
                    phone.sees("Not that card")
                    phone.look("camera-pick")
                if season != "fall":
                    phone.tap(f"{player}’s {season} film")
                if place in (2, 3):
                    phone.sees("Turn up the")
                    hold(film[3 - place])
                    expect(phone.page.locator("main")).not_to_contain_text(
                        "Turn up the", timeout=20_000
                    )
    phone.sees("North wins")
    # The choice of game and of first player took three more.
    assert phone.taps + 3 <= 35


@pytest.mark.both_hosts
def test_the_camera_follows_the_last_card_and_explains_a_wrong_one(join, cards):
    phone, hold = steered(join, cards)
    phone.start_rehash(choose=["Referee the whole game"])
    phone.tap("Begin the draft")
    phone.tap("Scan with the camera")
    for name in ("Al Pacino", "Tom Hanks"):
        hold(name)
        phone.sees(name)
    phone.tap("spring film")
    hold("Jaws")
    phone.sees("not one of the cards that are needed now")
