{% import "common/sheets.xml" as sheets %}{% import "common/masthead.xml" as masthead %}
{% import "reel-clues/parts.xml" as parts %}
{% set ruling, s = sheets.ruling(), settings %}
<card version="1" size="11.5" min-size="8.5">
  {{ masthead.with_code(title, "Rules\n2 to 4 teams of two or more", "movie-roll", width, 24, address) }}
  <text y="27" height="14" size="12.5" italic="yes" valign="middle">Guess films from clues, drawings and bad impressions. Spend your winnings on a movie of your own: the first team with {{ parts.winning_set(movie) }} wins.</text>
  {% if is_web_page %}<text>{{ ruling }}&#160;marks our ruling, where the original game is silent. This is an unofficial kit.</text>{% endif %}
  <row y="44" bottom="72" gap="7">
    <text>
      {{ sheets.heading("cards-playing", "Set up") }}
      <p gap="2" bullet="1.">Each team puts its piece on Start.</p>
      <p gap="2" bullet="2.">Shuffle the clue cards out of sight, and put them under their cover card. Both faces show answers.</p>
      <p gap="2" bullet="3.">Shuffle the Make a Movie cards, and put them face down. Put the chips and a timer in reach.</p>
      <p gap="2" bullet="4.">Each team rolls. {{ ruling }}&#160;The highest starts; ties roll again.</p>
      {{ sheets.heading("dice-5", "A turn") }}
      <p gap="2" bullet="1.">Roll, and move that many spaces clockwise. The space names your <b>Take</b>. On Start, pick any Take before the card is drawn.</p>
      <p gap="2" bullet="2.">One of you is the <b>Reader</b>, a different member each turn. The Reader draws a clue card and keeps it behind the screen.</p>
      <p gap="2" bullet="3.">Play the Take (see {{ "below" if is_web_page else "overleaf" }}). Answer before the timer ends: {{ ruling }}&#160;<b>{{ s.timer_seconds }} seconds</b>.</p>
      <p gap="2" bullet="4.">{{ ruling }}&#160;Play passes on, won or lost. Pieces may share a space, and passing Start earns nothing.</p>
    </text>
    <text>
      {{ sheets.heading("hand-coin", "Stealing") }}
      <p gap="2">When the Reader’s team fails, the opponents have <b>{{ s.steal_seconds }} seconds</b> for one answer, worth <b>{{ chips.steal }} chip</b>. The Reader reveals nothing until then. Take 2 is never stolen.</p>
      <p gap="2">{{ ruling }}&#160;With three or four teams, the next team in turn gets the steal.</p>
      <p gap="2">{{ ruling }}&#160;A Reader’s foul voids that answer: nobody scores it.</p>
      {{ sheets.heading("trophy", "Making a movie") }}
      <p gap="2">Trade <b>{{ s.chips_per_card }} chips</b> for the top Make a Movie card, and keep it face up. Hold <b>{{ parts.winning_set(movie) }}</b>, and you win at once.</p>
      <p gap="2">{{ ruling }}&#160;Any team may trade after any round, as often as its chips allow. The Reader’s team goes first.</p>
      <p gap="2">{{ ruling }}&#160;Cards that you don’t need stay with you. When the deck runs out, shuffle all such spares into a new one. When the clue cards run out, use them again.</p>
    </text>
  </row>
  {% if is_web_page %}<text>{{ sheets.heading("lightbulb-on", "A turn, for example") }}</text>{% endif %}
  <box size="10.5" bottom="7" height="62" fill="cream" stroke="faint" radius="3" padding="3 4">
    <text y="0" height="5" weight="bold">A turn, for example</text>
    <box y="16" height="21" fill="night" radius="1.5">
      {% for n in range(34) %}{% for y in (0.9, 18.5) %}<box x="{{ 2.5 + n * 5 }}" y="{{ y }}" width="2" height="1.6" radius="0.4" fill="cream"/>{% endfor %}{% endfor %}
      <row padding="3.4 2" gap="1.5">
        {% for take in (2, 5, 3, 1, 4, 2, 5) %}
        <row fill="take-{{ take }}" radius="1" justify="center" gap="1" color="reverse" valign="middle"><icon name="{{ parts.take_icons[take] }}" width="8"/><text width="auto" size="18" weight="extrabold">{{ take }}</text></row>
        {% endfor %}
      </row>
    </box>
    <icon name="popcorn" x="9" y="6.5" width="9" height="9" color="red 40%"/>
    <line points="21,11 77,11" dash="1.5" line="0.5"/><polygon points="80,11 76,9 76,13" fill="black"/>
    <box x="44" y="6.5" width="9" height="9" fill="white" radius="1.5"><icon name="dice-3-outline"/></box>
    <icon name="popcorn" x="81.5" y="6.5" width="9" height="9" color="red"/>
    <row y="40" gap="6" size="9.5">
      <text><b>Red rolls 3</b> and lands on Take 1. Its Reader says the category, and Blue starts the timer.</text>
      <text><b>Two guesses are wrong.</b> The third clue does it, and Red takes 3 chips.</text>
      <text><b>Had Red failed,</b> Blue would have had {{ s.steal_seconds }} seconds to name the film for {{ chips.steal }} chip.</text>
    </row>
  </box>
  {% if not is_web_page %}
  <row bottom="0" height="4" size="7.5" color="muted" valign="bottom">
    <text>{{ ruling }}&#160;marks our ruling where the original game is silent. This is an unofficial kit.</text><text width="auto">Edition {{ edition }}</text>
  </row>
  {% endif %}
</card>
