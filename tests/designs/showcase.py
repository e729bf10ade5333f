"""A few cards for each design, of the kind of game that it was drawn for."""

from contextlib import chdir
from pathlib import Path

from PIL import Image, ImageDraw

from tests.support import cardgen, write

DUEL = "Name;Cost;Type;Attack;Health;Icon;Color;Text;Flavour"
MARKET = "Name;Cost;Type;Points;Icon;Color;Text"
SHEETS = {
    "fantasy": f"""{DUEL}
Ember Drake;5;Dragon;4;3;dragon-head;red;**Flying.** When this enters play, deal 2 damage to each enemy.;It lit the old forge.
Moonlit Owl;2;Beast;1;2;owl;blue;Draw a card.;
Oak Warden;7;Spirit;3;12;evil-tree;green;Friendly Beasts beside this can't be attacked. At dawn, each of them heals 1.;""",
    "sci-fi": f"""{DUEL}
Void Lancer;4;Starship;5;2;interceptor-ship;teal;**Scrap:** gain 3 combat, then draw a card.;Nothing outruns it twice.
Relay Dish;2;Station;0;4;radar-dish;orange;Look at the top card of any deck.;
Siege Walker;6;Mech;7;6;battle-mech;purple;Destroy a Station that costs 3 or less.;""",
    "harvest": f"""{MARKET}
Windmill;3;Building;2;windmill;red;Once a round, turn 2 grain into 1 bread.
Dairy Cow;1;Livestock;1;cow;green;Gain 1 milk at each harvest.
Trading Cog;5;Ship;4;caravel;blue;Sell any goods for 1 more coin each.""",
    "creature": f"""{DUEL}
Tidefang;3;Water;30;60;sea-serpent;blue;**Undertow.** Swap the defender with a benched creature.;It sleeps in whirlpools.
Sparkit;1;Storm;10;40;fox-head;yellow;Flip a coin. On heads, strike again.;
Mossback;4;Leaf;20;90;turtle;green;Heal 10 at the end of your turn.;""",
    "cute": f"""{MARKET}
Sleepy Kitten;2;Friend;3;cat;pink;Worth 1 more for each Snack beside it.
Cupcake;1;Snack;1;cupcake;teal;Give it to a Friend.
Bath Duck;3;Friend;5;plastic-duck;purple;Nobody may take cards from your picnic.""",
    "horror": f"""{DUEL}
The Lodger;3;Haunt;2;4;spectre;teal;Each player in this room loses 1 sanity.;He has never missed the rent.
Cellar Rats;1;Vermin;1;1;rat;brown;Discard a candle.;
Carrion King;6;Fiend;5;5;raven;purple;When an ally dies, this gains its attack.;""",
    "retro": f"""{MARKET}
Mixtape;2;Gear;1;audio-cassette;teal;Play the last card of your discard pile again.
Roller Disco;4;Night out;3;roller-skate;purple;Everybody passes a card to the left.
Road Trip;3;Weekend;2;surfer-van;red;Move up to three towns.""",
    "deco": f"""{MARKET}
The Tycoon;6;Patron;4;top-hat;green;Win any tied auction, and pay 1 less for it.
Night Train;3;Journey;2;steam-locomotive;blue;Take another turn.
Jazz Club;4;Venue;3;saxophone;red;Gain 1 for each Patron that you host.""",
    "comic": f"""{DUEL}
Iron Knuckle;4;Hero;6;3;fist;blue;Knock a Villain back to its owner's hand!;
Doctor Dread;5;Villain;4;6;brainstorm;purple;Take control of a Sidekick.;You fools!
Kid Comet;2;Sidekick;2;1;comet-spark;green;Attacks at once.;""",
    "arcade": f"""{DUEL}
Cave Slime;1;Monster;1;3;slime;green;When this is hit, it splits in two.;
Boss Key;3;Item;;;boss-key;purple;Open any door.;
Sky Knight;4;Hero;4;4;black-knight-helm;blue;Jump over one Monster.;""",
    "full-art": f"""{DUEL}
Star Whale;7;Wanderer;6;9;sperm-whale;blue;Return every other card to its owner's hand.;It follows the oldest light.
Dusk Stag;3;Spirit;3;3;deer;purple;Can't be blocked at night.;
Phoenix;5;Wanderer;5;1;condor-emblem;red;When this dies, return it to your hand.;""",
    "party": """Type;Prompt;Icon;Color
Act it out;A penguin who is late for a wedding;penguin;pink
Dare;Speak only in questions until your next turn.;shouting;teal
Vote;Who here would last longest on a desert island?;island;purple""",
    "quiz": """Category;Question;Answer;Icon
Science;Which planet turns on its side?;Uranus;ringed-planet
History;Which city did Vesuvius bury in AD 79?;Pompeii;volcano
Nature;How many hearts has an octopus?;Three;octopus""",
    "words": """Type;Prompt
Memory;What did you believe for far too long?
Wish;Where would you go if nobody had to know?
Confession;What do you only pretend to like?""",
    "playing-card": """Rank;Suit
Q;Hearts
7;Clubs
A;Spades""",
}
DECKS = {
    "fantasy": "Emberfall",
    "sci-fi": "Far Orbit",
    "harvest": "Market Day",
    "creature": "Wildlings",
    "cute": "Picnic",
    "horror": "The Lodger",
    "retro": "Side B",
    "deco": "Gilded Age",
    "comic": "Showdown",
    "arcade": "Level Up",
    "full-art": "Wanderers",
    "party": "Go On Then",
    "quiz": "Pub Quiz",
    "words": "Small Talk",
    "playing-card": "Pack",
}


def faces(design):
    """Returns the pictures of its cards' fronts, and then of a back."""
    sheet = write(f"sheets/{design}/{DECKS[design]}.csv", SHEETS[design]).absolute()
    unsaid = ("--column=color=Color", "--column=skip=Color") if "Color" in SHEETS[design] else ()
    assert cardgen("init", design, "--from", sheet, "--design", design, *unsaid).status == 0
    with chdir(design):
        assert cardgen("build", "--format", "png", "--json").problems == []
    pictures = sorted(Path(design).glob("output/*/png/*/*.png"), key=lambda p: p.stat().st_mtime)
    fronts = [path for path in pictures if path.stem.endswith("front")]
    back = next(path for path in pictures if path.stem.endswith("back"))
    return [Image.open(path).convert("RGB") for path in (*fronts, back)]


def paste_card(sheet, picture, place, width):
    corners = Image.new("L", picture.size)
    ImageDraw.Draw(corners).rounded_rectangle(
        (0, 0, picture.width - 1, picture.height - 1), 36, 255
    )
    size = (width, round(width * picture.height / picture.width))
    picture, corners = (each.resize(size, Image.Resampling.LANCZOS) for each in (picture, corners))
    sheet.paste(picture, place, corners)
