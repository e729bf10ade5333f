"""Players' mistakes, and the way back from each."""

from playwright.sync_api import expect

from tests.project.designer import edit
from tests.referee.phone import start_clues
from tests.support import OZ, RIVAL, SPIES, WANDA, cardgen


def test_mistakes_in_scoring(join, photo):
    phone, total = (phone := join()), phone.page.locator(".total")
    phone.photograph(photo([WANDA[0], *WANDA[2:4]], WANDA[4:]))
    phone.look("cure-twist")
    phone.tap(WANDA[1])
    expect(total).to_have_text("45")
    phone.find(WANDA[3])
    phone.sees("already")
    phone.tap("Next film")
    expect(total).to_have_count(0)
    phone.tap("back")
    expect(total).to_have_text("45")
    phone.photograph(photo(WANDA, OZ, SPIES, [RIVAL[0][2]], pixels=2800))
    expect(total).to_have_count(3)
    phone.look("cure-stray")
    phone.tap("Next film")
    phone.photograph(photo(WANDA[:5], OZ, [*SPIES, WANDA[5]], pixels=2800))
    for actors in (2, 4):
        phone.tap(f"It has {actors} actors")
    expect(total).to_have_count(3)
    for typed, name in (("samuel jackson", "Samuel L. Jackson"), ("singing", "in the Rain")):
        phone.page.get_by_role("searchbox").fill(typed)
        expect(phone.page.locator(".choices")).to_contain_text(name)


def test_a_wrong_pick_is_replaced_and_undo_has_a_redo(join):
    phone = join()
    page = phone.page
    phone.start_rehash("North", "W" * 24, choose=["Referee the whole game"])
    page.get_by_label("Who picks first").select_option("North")
    phone.tap("Begin the draft")
    page.get_by_text("Notes for the designer").click()
    page.get_by_label("What worked").fill("Half a\n\nthought")
    for card, twist in ((WANDA[3], WANDA[1]), (OZ[3], OZ[1])):
        phone.find(card)
        phone.tap("spring film")
        phone.tap(twist)
    expect(page.get_by_label("What worked")).to_have_value("Half a\n\nthought")
    page.get_by_role("searchbox").fill(OZ[3])
    phone.sees(f"{OZ[3]} is already in play")
    phone.tap("Undo")
    phone.sees("Took back:")
    phone.look("undone")
    phone.tap("Redo")
    phone.sees("North picks")

    def replace(old, new):
        if not page.locator(".moves").is_visible():
            page.get_by_text("Moves, and correcting").click()
        phone.look("moves")
        phone.tap(f"Replace {old}", "link")
        phone.look("replace")
        phone.find(new)

    replace(WANDA[3], WANDA[4])
    phone.sees("North picks")
    expect(page.locator(".moves")).to_contain_text(WANDA[4])
    phone.sees(f"Replaced {WANDA[3]} with {WANDA[4]}")
    replace(WANDA[4], OZ[3])
    phone.sees("A later move no longer works")
    phone.look("replaced-illegal")
    phone.tap("Games", "link")
    phone.tap("Remove this game")
    phone.tap("Put it back")
    phone.sees("In play")


def test_a_draft_needs_no_typing(join):
    phone = join()
    phone.start_rehash("North", "South", choose=["Referee the whole game"])
    phone.look("likely-set-up")
    phone.page.get_by_label("Who picks first").select_option("North")
    phone.tap("Begin the draft")
    phone.look("likely-pick")
    for name in (WANDA[3], "spring film", WANDA[1]):
        phone.tap(name)
    phone.page.get_by_text("Moves, and correcting").click()
    phone.tap("Correct: North picked", "link")
    phone.look("correct-move")
    phone.tap("Make another move")
    phone.look("changing")
    phone.reload()
    for name in (WANDA[3], "summer film"):
        phone.tap(name)
    phone.look("would-mean")
    phone.tap("That is right")
    phone.sees("South picks")


def test_a_half_written_note_survives_a_reload_and_enter_gives_no_thumb(join):
    phone = join()
    page = phone.page
    phone.tap("Notes", "link")
    phone.find("Tom Hanks")
    page.get_by_label("What about this card").fill("Too good")
    page.get_by_label("Your name").press("Enter")
    phone.reload()
    phone.tap("Like it")
    phone.tap("Change the note on Tom Hanks", "link")
    expect(page.get_by_label("What about this card")).to_have_value("Too good")
    phone.look("change-note")
    phone.tap("Remove the note")
    expect(page.locator(".note")).to_have_count(0)


def test_a_forgotten_card_and_ticked_answers_in_a_game_of_ones_own(join):
    cardgen("init", ".", "--game", "tide-pool")
    edit(lambda book: book.remove(book["Checks"]), "spreadsheets/tide-pool.xlsx")
    cardgen("build")
    phone = join("tide-pool")
    page = phone.page
    phone.tap("Games", "link")
    phone.tap("Tide Pool", "link")
    phone.tap("Start")
    for _ in range(2):
        phone.find("Kelp Turtle")
        phone.tap("That is all")
    phone.tap("End the game now")
    phone.sees("shared the win")
    page.get_by_text("Moves, and correcting").click()
    phone.tap("Correct: Player 2’s hand was whole", "link")
    phone.tap("Add a move before it")
    phone.find("Kelp Turtle")
    phone.sees("All 2 copies of Kelp Turtle are already in")
    phone.find("Coral Pearl 3")
    phone.sees("Player 2 won")
    page.get_by_text("The working of round 1").click()
    phone.look("working")
    page.get_by_text("Very", exact=True).click()
    page.get_by_label("What worked").fill("Short")
    phone.tap("Add the note")
    phone.reload()
    expect(page.get_by_label("Very")).to_be_checked()
    page.get_by_text("Quite", exact=True).click()
    phone.tap("Keep my answers")
    phone.sees("1 answered")
    expect(page.get_by_label("Quite")).not_to_be_checked()


def test_a_wrong_roll_is_changed_in_its_place(join):
    phone = join("reel-clues")
    start_clues(phone)
    phone.tap("Rolled 3")
    phone.page.get_by_text("Moves, and correcting").click()
    phone.tap("Correct: Blue rolled 1", "link")
    phone.tap("Remove it")
    phone.sees("Played now, it would mean: Blue rolled 3")
    phone.tap("Undo")
    phone.sees("Took back: Removed")
    phone.page.get_by_text("Moves, and correcting").click()
    phone.tap("Correct: Red rolled 3", "link")
    phone.tap("Make another move")
    phone.tap("Rolled 2")
    phone.sees("Changed “Red rolled 3” to “Red rolled 2”")
