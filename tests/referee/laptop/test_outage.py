"""The laptop stops while a phone is in a timed round."""

from playwright.sync_api import expect

from tests.referee.phone import SCREEN, Phone, start_clues
from tests.support import CLUES, Book, serving


def test_a_tap_counts_from_when_it_was_made(chromium, screenshot):
    book = Book(CLUES)
    book.set("Game", "Timer Seconds", "Value", 4)
    book.set("Board", 3, "Take", 3)
    with serving("referee") as first:
        phone = Phone(chromium().new_context(**SCREEN), first.address, screenshot)
        start_clues(phone)
        phone.sees("rolled 1. Red starts.")
        phone.tap("Rolled 1")
        phone.tap("Start the timer")
    phone.page.get_by_role("button", name="Right").first.click()
    expect(phone.page.locator("#offline")).to_be_visible()
    phone.sees("Time!")
    with serving("referee", port=first.port):
        phone.sees("won 3 chips")
        expect(phone.page.locator("#offline")).to_be_hidden()
