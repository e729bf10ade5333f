{% import "common/parts.xml" as common %}
{% import "common/sheets.xml" as sheets %}{% import "common/masthead.xml" as masthead %}
{% set ruling, s = sheets.ruling(), settings %}
{% macro mini(x, y, color, icon, words) %}
<column x="{{ x }}" y="{{ y }}" width="12" height="16.5" fill="{{ color }}" radius="1.2" padding="1.5 0.3" color="reverse">
  <icon name="{{ icon }}" height="7"/><text grow="1" size="6.5" weight="bold" align="center" valign="middle" line-height="1">{{ words }}</text>
</column>
{% endmacro %}
<card version="1" size="12" min-size="9">
  {{ masthead.with_code(title, "Rules\n2 to 6 players", "movie-open", width, 24, address) }}
  <text y="27" height="15" size="12.5" italic="yes" valign="middle">You run a studio, and you are out of ideas. Remake three old films, each with a twist of genre, and cast them from what you know of the stars. Win two of the year’s three seasons and you keep your job.</text>
  {% if is_web_page %}<text>{{ ruling }}&#160;marks our ruling, where the original game is silent.</text>{% endif %}
  <row y="46" bottom="58" gap="7">
    <text>
      {{ sheets.heading("cards-playing", "Set up") }}
      <p gap="2" bullet="1.">Each player lays out a spring, a summer and a fall marker. Shuffle the scripts, the twists and the events, face down.</p>
      <p gap="2" bullet="2.">Deal {{ s.hand_size }} scripts and {{ s.hand_size }} twists to each player. {{ ruling }}&#160;A hand that can’t make three films is shuffled back and dealt again.</p>
      <p gap="2" bullet="3.">Under each marker, lay one script and one twist face down. {{ ruling }}&#160;Set your spares aside unseen.
        {% if s.allow_repeated_genre %}A twist may repeat one of its script’s genres, which then counts twice.
        {% else %}A twist may not repeat one of its script’s genres.{% endif %}</p>
      <p gap="2" bullet="4.">You may turn any of your scripts face up. Rivals will know what you need, but each such film earns you an event card. {{ ruling }}&#160;Everyone decides at the same time.</p>
      <p gap="2" bullet="5.">Shuffle the actors, the actresses and the directors out of sight, as three piles, names up, each under its cover card. Slide {{ s.pool_size }} from each pile into the middle: the pool.</p>
      <p gap="2.5"><b>Never look at a talent card’s back</b> until its film is scored. {{ ruling }}&#160;Slide the cards; don’t lift them. The draft tests what you know.</p>
    </text>
    <text>
      {{ sheets.heading("account-star", "The draft") }}
      <p gap="2">{{ ruling }}&#160;Choose the first player at random, and go round to the left.{% if s.draft_order == "rotate" %} After each round, the first pick passes to the left.{% endif %} Everyone takes <b>{{ turns }} turns</b>.</p>
      <p gap="2">On your turn, <b>take one card from the pool and post it to one of your films</b> at once. {{ ruling }}&#160;Replace it from its own pile, while that lasts.</p>
      <p gap="2">Each film ends with <b>one director</b> and <b>{{ "two to five" if s.free_cast_size else "three" }} actors or actresses</b>, in any mix. {{ ruling }}&#160;You may not make a pick that leaves you unable to finish all three.</p>
      <p gap="2" bullet="•">A film’s <b>first</b> card is a leak to the press: turn up its twist.</p>
      <p gap="2" bullet="•">Its <b>second</b> card makes it official: turn up its script, and announce the remake under a title of your own.</p>
      <p gap="2">{{ ruling }}&#160;If a pairing proves illegal, replace its twist with the first legal one from the deck.</p>
    </text>
  </row>
  {% if is_web_page %}
  <text>
    {{ sheets.heading("lightbulb-on", "A studio after seven turns") }}
    <p bullet="•"><b>Spring</b> has its script, its twist, a director and a full cast of three. It is ready to score.</p>
    <p bullet="•"><b>Summer</b> has two cards, an actress and a director. So its script is out, and so is its title.</p>
    <p bullet="•"><b>Fall</b> has one card, an actor. Only its twist has leaked, and its script is still face down.</p>
  </text>
  {% else %}
  <box size="10" min-size="6" bottom="7" height="48" fill="cream" stroke="faint" radius="3">
    <text x="4" y="2.5" height="5" weight="bold">A studio after seven turns</text>
    {% for season, color, cards, note in (
      ("Spring", "green", ("script", "twist", "director", "actress", "actor", "actor"), "A full cast of three. It is ready to score."),
      ("Summer", "orange", ("script", "twist", "actress", "director"), "Two cards: the script is out, and so is the title."),
      ("Fall", "red", ("hidden", "twist", "actor"), "One card: only the twist has leaked.")) %}
    {% set x = (4, 86, 140)[loop.index0] %}
    <text x="{{ x }}" y="9.5" width="30" height="5" weight="bold" color="{{ color }}">{{ season }}</text>
    {% for kind in cards %}
    {{ mini(x + 12.6 * loop.index0, 15, "muted" if kind == "hidden" else kind,
      {"script": "script-text", "twist": "swap-horizontal-bold", "director": "movie-open", "actor": "star", "actress": "star-four-points", "hidden": "help"}[kind],
      "Face down" if kind == "hidden" else kind | title) }}
    {% endfor %}
    <text x="{{ x }}" y="33.5" width="{{ 12.6 * cards | length - 1 }}" height="12" size="9" italic="yes">{{ note }}</text>
    {% endfor %}
  </box>
  <row bottom="0" height="4" size="7.5" color="muted" valign="bottom">
    <text>{{ ruling }}&#160;marks our ruling where the original game is silent. The rules go on overleaf.</text><text width="auto">Edition {{ edition }}</text>
  </row>
  {% endif %}
</card>
