"""The referee's pages in a browser, on the laptop and on a published site."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests import photos
from tests.referee.phone import start_clues, start_clues_by_taps
from tests.support import CLUES, OZ, REHASH, RIVAL, SPIES, WANDA, Book, codes_in, read_workbook


@pytest.mark.both_hosts
def test_scores_the_45_point_film_and_points_out_an_event_lost_in_glare(join, host, photo, cards):
    phone = join()
    assert phone.page.evaluate("'mediaDevices' in navigator") == (host == "site")
    phone.look("score-empty")
    phone.photograph(photo(WANDA[:3], WANDA[3:]))
    expect(phone.page.locator(".total")).to_have_text("45")
    phone.sees("Not nominated")
    expect(phone.page.get_by_alt_text("Your photo")).to_be_visible()
    phone.look("score-film")
    phone.reload()
    expect(phone.page.locator(".total")).to_have_text("45")

    phone.tap("Next film")
    glared = photos.glared(cards["Rave Reviews"])
    phone.photograph(photo(WANDA[:3], [*WANDA[3:], glared], pixels=2000))
    phone.sees("could not be read")
    phone.find("Rave Reviews")
    phone.sees("could not be read")
    phone.look("score-unread")
    phone.tap("I have added it")
    expect(phone.page.locator("main")).not_to_contain_text("could not be read")
    expect(phone.page.locator(".total")).to_have_text("47")
    if host == "laptop":
        phone.tap("Join", "link")
        phone.look("join")


def test_a_missed_card_is_typed_in_with_the_keyboard(join, photo):
    phone = join()
    phone.photograph(photo(WANDA[:3], WANDA[3:5]))
    phone.sees("1 actor is missing")
    phone.page.get_by_role("searchbox").press_sequentially("bullo")
    phone.sees("Sandra Bullock")
    phone.look("score-missing")
    phone.page.keyboard.press("Enter")
    expect(phone.page.locator(".total")).to_have_text("45")
    assert phone.page.evaluate("document.activeElement.tagName") == "H2"


def test_a_studio_scores_three_films_and_a_heap_is_asked_about(join, photo):
    phone = join()
    phone.photograph(photo(WANDA, OZ, SPIES, pixels=2400))
    expect(phone.page.locator(".total")).to_have_text(["45", "47", "47"])
    phone.tap("Next film")
    phone.photograph(photo(WANDA[:2] + OZ[:2], WANDA[2:], OZ[2:], pixels=2000))
    phone.sees("Which film?")
    phone.look("score-doubt")
    expect(phone.page.locator(".total")).to_have_count(0)
    phone.photograph(photo(WANDA, OZ, pixels=2400))
    expect(phone.page.locator(".total")).to_have_text(["45", "47"])


def test_a_file_that_is_no_photo_is_refused(join):
    phone = join()
    Path("notes.jpg").write_text("not a photo")
    phone.photograph("notes.jpg")
    phone.sees("This file is not a photo")
    Path("huge.jpg").write_bytes(bytes(31_000_000))
    phone.photograph("huge.jpg")
    phone.sees("30 MB")


def test_judges_the_ending_and_shows_no_number_before_it(join, photo):
    phone = join()
    phone.start_rehash("North", "<b>South</b>")
    phone.tap("North", "link")
    phone.look("judge-empty")
    phone.photograph(photo(OZ, [*WANDA, "Rave Reviews"], SPIES, pixels=2800))
    phone.tap("Swap with summer")
    expect(phone.page.locator("section.is-green")).to_contain_text("A Fish Called Wanda")
    phone.look("judge-studio")
    phone.tap("Seasons, casts and events are right")
    phone.tap("<b>South</b>", "link")
    phone.photograph(photo(*RIVAL, pixels=2400))
    expect(phone.page.locator(".points, .total, .figure")).to_have_count(0)
    phone.tap("Seasons, casts and events are right")
    expect(phone.page.locator(".points, .total, .figure")).to_have_count(0)
    phone.look("judge-ready")
    phone.tap("Open the envelope")
    phone.sees("North wins")
    phone.sees("North took spring, summer and fall.")
    assert phone.page.locator(".figure").all_inner_texts()[::2] == ["47", "47", "47"]
    phone.page.locator(".standing summary").first.click()
    phone.look("judge-over")
    phone.tap("Games", "link")
    phone.sees("North won")
    phone.look("games")


def test_a_dead_heat_prompts_for_the_toss_and_the_extra_cards(join, photo):
    book = Book()
    for row in book["Talent"].iter_rows(min_row=2, min_col=2):
        for cell in row[3:]:
            cell.value = 4 if row[0].value == "Tom Hanks" else 3
    book.save()
    phone = join()
    phone.start_rehash("North", "South")
    codes = codes_in(book.path)
    for name, films in (("North", [WANDA, OZ, SPIES]), ("South", RIVAL)):
        phone.tap(name, "link")
        *cards, last = (card for film in films for card in film)
        for number, card in enumerate(cards):
            phone.send(
                {"do": "add", "code": codes[card]},
                {"do": "move", "card": number, "to": number // 6},
            )
        phone.find(last)
        phone.tap("Seasons, casts and events are right")
    phone.tap("Open the envelope")
    phone.sees("Spring: toss a coin")
    phone.look("tie-toss")
    phone.tap("South")
    phone.find("Tom Hanks")
    phone.sees("North draws")
    phone.look("tie-draw")
    phone.find("Tom Cruise")
    phone.sees("Extra cards: South 12, North 9.")
    phone.tap("The cards have run out")
    phone.sees("share the win")


def test_referees_a_whole_game_to_its_winner(join):
    phone, watcher = join(), join()
    phone.start_rehash("North", "South", choose=["Referee the whole game"])
    watcher.open(phone.page.url)
    phone.look("whole-set-up")
    phone.find("A Fish Called Wanda")
    phone.look("whole-face-up")
    phone.tap("North’s spring film")
    phone.page.get_by_label("Who picks first").select_option("North")
    phone.tap("Begin the draft")
    codes = codes_in(REHASH)

    def pick(season, place, seats=(0, 1)):
        """Returns the moves of each seat's pick, with the card that it turns up."""
        for seat in seats:
            film = (RIVAL if seat else (WANDA, OZ, SPIES))[season]
            yield {"do": "pick", "code": codes[film[place]], "target": 3 * seat + season}
            if place == 2:
                yield {"do": "leak", "code": codes[film[1]]}
            elif place == 3 and film is not WANDA:
                yield {"do": "announce", "code": codes[film[0]]}

    phone.sees("North picks")
    phone.find(WANDA[2])
    phone.tap("North’s spring film")
    phone.look("whole-leak")
    phone.find(WANDA[1])
    phone.send(*pick(0, 2, [1]), *pick(0, 3, [0]))
    phone.sees("South picks")
    phone.find(RIVAL[0][3])
    phone.tap("South’s spring film")
    phone.page.get_by_label("The remake’s title").fill("Once More")
    phone.look("whole-announce")
    phone.find(RIVAL[0][0])
    phone.send(*pick(0, 4), *pick(0, 5))
    phone.find(OZ[2])
    phone.tap("North’s spring film")
    phone.sees("The spring film already has its director")
    phone.look("whole-refused")
    phone.tap("North’s summer film")
    phone.find(OZ[1])
    later = [(season, place) for season in (1, 2) for place in range(2, 6)][1:-1]
    phone.send(
        *pick(1, 2, [1]), *(move for each in later for move in pick(*each)), *pick(2, 5, [0])
    )
    # With only one film open, the card goes there unasked.
    phone.find(RIVAL[2][5])
    phone.sees("North places an event")
    phone.reload()
    watcher.sees("North places an event")
    assert 'class="points"' not in watcher.page.content()
    phone.find("Leaked Ending")
    phone.look("whole-event")
    phone.tap("South’s fall film")
    watcher.sees("North wins")
    watcher.tap("Undo")
    phone.sees("North places an event")


def test_a_tracked_pool_is_dealt_from_one_photo(join, photo):
    phone = join()
    phone.start_rehash(
        "North", "South", choose=["Referee the whole game", "Keep track of the pool"]
    )
    phone.tap("Begin the draft")
    phone.look("pool-deal")
    talent = read_workbook(REHASH).decks["talent"].cards
    rows = [
        [c.name for c in talent if c.play["role"] == role][:6]
        for role in ("Actor", "Actress", "Director")
    ]
    phone.photograph(photo(*rows, pixels=2400))
    expect(phone.page.locator(".pool button")).to_have_count(18)
    phone.look("pool-pick")
    phone.tap(rows[0][0])
    phone.tap("summer film")
    phone.find("Horror")
    phone.sees("It needs 1 actor.")


def test_plays_reel_clues_to_its_winner(join):
    phone = join("reel-clues")
    start_clues_by_taps(phone)
    board = read_workbook(CLUES).decks["board"].cards[0].play["spaces"]
    kinds, spaces, seen = ["Actor", "Actor", "Director", "Screenplay", "Location"], [0, 0], set()

    def look_once(name):
        if name not in seen:
            seen.add(name)
            phone.look(f"clues-{name}")

    def tap_through(team, roll, take):
        phone.taps = 0
        look_once("roll")
        phone.tap(f"Rolled {roll}")
        if not take:
            look_once("choose")
            phone.tap("3 · Storyboards")
            take, phone.taps = 3, 1
        look_once(f"ready-{take}")
        phone.tap("Start the timer")
        look_once(f"play-{take}")
        if take == 2:
            phone.tap(re.compile("^0$" if team else "^5$"))
        elif team:
            phone.tap("Missed")
            look_once("steal")
            phone.tap("Stolen")
        else:
            phone.tap("Clue 1" if take == 1 else "Right")
        assert phone.taps <= 4

    def turn_by_requests(team, roll, take):
        yield {"do": "roll", "value": roll}
        if not take:
            yield {"do": "choose", "take": 3}
        yield {"do": "start"}
        if take == 2:
            yield {"do": "answer", "number": 0 if team else 5}
        elif team:
            yield from ({"do": "miss"}, {"do": "answer"})
        else:
            yield {"do": "answer"} | ({"number": 1} if take == 1 else {})

    tapped = set()
    for turn in range(60):
        team, roll = turn % 2, (3, 5, 4, 6, 2)[turn % 5]
        spaces[team] = (spaces[team] + roll) % len(board)
        take = board[spaces[team]]
        if (team, take) in tapped:
            phone.send(*turn_by_requests(team, roll, take))
        else:
            tapped.add((team, take))
            tap_through(team, roll, take)
        while kinds and phone.page.get_by_text("Red may trade").count():
            look_once("trade")
            phone.tap(kinds.pop())
        if turn == 2:
            phone.reload()
        if not kinds:
            break
    phone.sees("Red wins")
    phone.look("clues-over")


def test_a_scanned_take_5_is_judged_and_its_answer_waits_for_the_steal(join):
    book = Book(CLUES)
    book.set("Game", "Timer Seconds", "Value", 2)
    book.set("Board", 3, "Take", 5)
    card = read_workbook(book.path).decks["clues"].cards[0]
    phone = join("reel-clues")
    start_clues(phone)
    phone.tap("Rolled 1")
    phone.sees("Captain draws a clue card")
    phone.page.get_by_text("Scan the clue card").click()
    phone.find(card.id)
    phone.tap("Start the timer")
    phone.sees("Time!")
    phone.reload()
    phone.sees("Time!")
    phone.look("clues-time-up")
    phone.tap(next(title for title in card.play["trio"] if title != card.play["odd"]))
    phone.sees("Blue may steal")
    phone.look("clues-steal-5")
    assert card.play["connection"] not in phone.page.content()
    phone.tap(card.play["odd"])
    phone.sees(
        f"Blue stole 1 chip. The answer: {card.play['odd']}; the link: {card.play['connection']}"
    )


def test_a_double_tap_moves_once(join):
    phone = join("reel-clues")
    start_clues(phone)
    phone.page.get_by_role("button", name="Rolled 2").dblclick(delay=60)
    phone.sees("Start the timer")
    phone.tap("Undo")
    phone.sees("Red’s turn")


def middle(button):
    box = button.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_two_taps_as_ios_sends_them_move_once_and_quick_undos_all_count(join):
    phone = join("reel-clues")
    start_clues(phone)
    page = phone.page
    phone.tap("Rolled 2")
    phone.tap("Start the timer")
    phone.tap("Missed")
    page.wait_for_timeout(500)
    # Both taps have a detail of 1, and the second comes as soon as the next page is there.
    second = page.evaluate(
        """async ([x, y]) => {
          const tap = () => {
            const target = document.elementFromPoint(x, y).closest("button");
            const how = {bubbles: true, cancelable: true, detail: 1, clientX: x, clientY: y};
            target.dispatchEvent(new MouseEvent("click", how));
            return target.innerText;
          };
          tap();
          await new Promise((shown) =>
            new MutationObserver(shown).observe(document.body, {childList: true}));
          await new Promise((later) => setTimeout(later, 20));
          return tap();
        }""",
        middle(page.get_by_role("button", name="No steal")),
    )
    page.wait_for_timeout(500)
    assert second.strip()
    phone.sees("Blue’s turn")
    undo = page.get_by_role("button", name="Undo")
    undo.evaluate("(button) => [1, 2, 3, 4].forEach(() => button.click())")
    phone.sees("Red’s turn")
    phone.settle()
    phone.sees("Red’s turn")


def test_no_button_moves_when_the_bell_rings(join):
    def buttons():
        shown = phone.page.locator("main .card button:visible")
        return shown.evaluate_all("(all) => all.map((b) => b.getBoundingClientRect().toJSON())")

    book = Book(CLUES)
    book.set("Game", "Timer Seconds", "Value", 2)
    book.set("Game", "Steal Seconds", "Value", 2)
    book.set("Board", 3, "Take", 3)
    phone = join("reel-clues")
    start_clues(phone)
    phone.tap("Rolled 1")
    for button in ("Start the timer", "Missed"):
        phone.tap(button)
        expect(phone.page.locator("[data-seconds]")).to_be_visible()
        before = buttons()
        phone.sees("Time!")
        assert buttons() == before


def test_the_die_that_was_tapped_counts_in_an_older_safari(join):
    phone = join("reel-clues")
    phone.page.evaluate(
        """window.FormData = class extends FormData { constructor(form) { super(form); } };
        delete SubmitEvent.prototype.submitter;"""
    )
    start_clues_by_taps(phone)
    for value in (5, 2, 4):
        phone.tap(f"Rolled {value}")
        phone.sees(f"Rolled {value}.")
        phone.tap("Undo")
