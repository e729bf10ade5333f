from collections import Counter

import pytest

from tests.support import CLUES, Book, cardgen, read_workbook, text_of

FILMS = [
    ["Alien", 1979, "Ridley Scott", "Sigourney Weaver; Tom Skerritt"],
    ["Top Gun", 1986, "Tony Scott", "Tom Cruise; Tom Skerritt"],
    ["Gladiator", 2000, "Ridley Scott", "Russell Crowe"],
    ["Ghost", 1990, "Jerry Zucker", "Demi Moore"],
]


@pytest.fixture
def book():
    """One sound card: Alien, Ghost, Gladiator, with Ridley Scott."""
    book = Book(CLUES).keep("Clues", 1).keep("Films", 0)
    for number, film in enumerate(FILMS, 2):
        for column, value in enumerate(film, 1):
            book["Films"].cell(number, column, value)
    card = {
        "Answer": "The Thing",
        "Trio 1": "Alien",
        "Trio 2": "Ghost",
        "Trio 3": "Gladiator",
        "Odd One": "ghost",
        "Connection": "Ridley Scott",
    }
    for column, value in card.items():
        book.type("Clues", 2, column, value)
    return book.save()


def messages(deck="clues"):
    return [
        (p["severity"], p["message"]) for p in cardgen("check", "--deck", deck, "--json").problems
    ]


def test_the_shipped_game_is_whole():
    game = read_workbook(CLUES)
    assert game.all_problems == []
    assert len(game.decks["clues"].cards) == 108
    kinds = Counter(card.play["kind"] for card in game.decks["make-a-movie"].cards)
    assert kinds == {"Actor": 18, "Director": 9, "Screenplay": 9, "Location": 9}


def test_a_sound_card_prints_how_it_is_linked(book):
    assert messages() == []
    text = text_of(cardgen("build", "--deck", "clues", "--json").files["clues"]["path"])
    assert "Ridley Scott directed the other two." in text


def test_a_second_right_answer_is_an_error(book):
    book.set("Clues", 2, "Trio 2", "Top Gun")
    book.set("Clues", 2, "Odd One", "Top Gun")
    assert messages() == [
        ("error", "Take 5 has a second answer: Top Gun shares Tom Skerritt with Alien")
    ]


@pytest.mark.parametrize(
    ("column", "value", "severity", "words"),
    [
        ("Clue 2", "This THING is cold", "error", "given away by this clue"),
        ("Clue 2", "Something is cold", None, ""),
        ("Storyboard", "Do the Right Thing", "error", "back of its own card"),
        ("Clue 3", None, "error", "Clue 3 is blank"),
        ("Performance", None, "error", "Performance is blank"),
        ("Trio 3", "Alien", "error", "is repeated"),
        ("Odd One", "Jaws", "error", "not one of the three"),
        ("Connection", "Russell Crowe", "error", "Russell Crowe is not in Alien"),
        ("Connection", "Ridley Scott made both", None, ""),
        ("Trio 3", "Blade Runner", "warning", "could not be verified"),
        ("Trio 3", "Gladiator (2000)", None, ""),
    ],
)
def test_what_the_rules_demand_of_a_card(book, column, value, severity, words):
    book.set("Clues", 2, column, value)
    assert [(kind, words in text) for kind, text in messages()] == [(severity, True)] * bool(
        severity
    )


def test_clues_must_differ(book):
    book.set("Clues", 2, "Clue 5", book.cell("Clues", 2, "Clue 1").value.upper())
    assert cardgen("check", "--json").places == ["Clues!D2,H2"]


def test_two_films_of_one_name_need_their_year(book):
    for column, value in enumerate(["Gladiator", 1992, "Rowdy Herrington", "Brian Dennehy"], 1):
        book["Films"].cell(6, column, value)
    book.save()
    assert messages() == [("error", "the Films sheet has 2 films called Gladiator")]
    book.set("Clues", 2, "Trio 3", "Gladiator (2000)")
    assert messages() == []


def test_repeated_answers_and_a_predictable_odd_one_are_warnings(book):
    for row in range(3, 8):
        for cell in book["Clues"][2][1:]:
            book["Clues"].cell(row, cell.column, cell.value)
    book.save()
    found = messages()
    assert {severity for severity, _ in found} == {"warning"}
    assert ("warning", '"The Thing" is the answer to Take 1 on 6 cards') in found
    assert ("warning", "the odd film is Trio 2 on 6 of 6 cards") in found


def test_the_board_needs_one_start_and_every_take(book):
    book.keep("Board", 6)
    for row, take in enumerate(["start", 1, "Take 2", "START", 3, 9], 2):
        book.set("Board", row, "Take", take)
    assert [text for _, text in messages("board")] == [
        'this space\'s Take is "9"',
        "the board has 2 Starts",
        "the board has no space for Take 4",
        "the board has no space for Take 5",
    ]


@pytest.mark.parametrize("count", [6, 25, 61, 100])
def test_another_number_of_spaces_just_works(book, count):
    book.keep("Board", 1)
    for space in range(2, count + 1):
        book["Board"].cell(space + 1, 1, space)
        book["Board"].cell(space + 1, 2, space % 5 + 1)
    book.save()
    result = cardgen("build", "--deck", "board", "--json")
    assert result.problems == []
    numbers = text_of(result.files["board-poster"]["path"]).partition("Reel Clues")[0]
    assert sum(map(str.isdigit, numbers)) == count - 1


def test_a_thin_movie_deck_says_how_many_teams_it_serves(book):
    book.keep("Make a Movie", 39)
    assert messages("make-a-movie") == [
        ("warning", "only 3 teams can each complete a movie from this deck")
    ]


def test_rules_board_and_screen_take_their_numbers_from_the_game_sheet(book):
    for setting, value in {"Timer Seconds": 45, "Steal Seconds": 12, "Chips Per Card": 7}.items():
        book.set("Game", setting, "Value", value)
    files = cardgen("build", "--json").files
    for deck in ("rules", "board-poster", "tokens"):
        text = text_of(files[deck]["path"])
        assert [
            words in text for words in ("45 seconds", "12 seconds", "7 chips", "60 seconds")
        ] == [True, True, True, False]
