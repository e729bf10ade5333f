{% import "common/sheets.xml" as sheets %}
{% import "reel-clues/parts.xml" as parts %}
{% set ruling = sheets.ruling() %}
{% macro take(number, worth, example) %}
<column gap="2.5">
  {{ parts.take_band(number, take_names[number], worth, 9, 13) }}
  <row gap="5" padding="0 1">
    <text>{{ caller() }}</text>
    <box width="56" y="0" height="27" fill="take-{{ number }} 8%" stroke="{{ 'faint' if low_ink else 'none' }}" radius="2" padding="2 3">
      <text size="10.5" italic="yes" valign="middle">{{ example }}</text>
    </box>
  </row>
</column>
{% endmacro %}
<card version="1" size="11.5">
  <column y="0" bottom="7" gap="2">
    <text size="18" weight="extrabold" color="night">The five Takes</text>
    {% call take(1, "5, 4, 3, 2 or 1 chips", "“The category is Westerns. Clue one…” A right guess now earns 5 chips. After the fourth clue it earns 2.") %}
    <p>The Reader gives the category, and an opponent starts the timer. The Reader reads the five clues in order. The team has <b>one guess for each clue</b>. Clues may be read again, but no other hint is allowed.</p>
    <p gap="1.5">{{ ruling }}&#160;Five wrong guesses end the round, as the timer would.</p>
    {% endcall %}
    {% call take(2, "1 chip each", "“Umbrella, nanny, chimney sweep…” is fair. “Mary…” is a foul, and that answer is lost.") %}
    <p>The card has <b>two actors and three films</b>. The Reader gets the team to say them by word association, in any order, without saying any part of them. Skip one and come back if you like.</p>
    <p gap="1.5">There is no steal.</p>
    {% endcall %}
    {% call take(3, chips.take ~ " chips", "A picture of a crown is fair. Writing KING under it is a foul, and so is humming the theme.") %}
    <p>The Reader <b>draws the film</b> while the team guesses. The Reader may not speak, and the drawing may have no words, letters or numbers.</p>
    {% endcall %}
    {% call take(4, chips.take ~ " chips, or " ~ chips.second_chance ~ " on a second chance", "The voice, the walk and the famous line are all fair. So is “I was born in Austria and went into politics.”") %}
    <p>The Reader <b>imitates the star</b>, with lines from their films or the story of their life, but not their name or any of their titles, even in other words.</p>
    <p gap="1.5"><b>Second chance:</b> once a turn, the Reader may give up the card and draw another, which must be played. {{ ruling }}&#160;Do this before the timer starts.</p>
    {% endcall %}
    {% call take(5, chips.take ~ " chips", "The Reader’s team need only say “the second one”. A stealing team must add who links the other two.") %}
    <p>The Reader names three films. Two share a featured actor or a director. The team has <b>one guess at the odd one</b>, and need not name the link. To steal, the opponents must name both the film and the link.</p>
    <p gap="1.5">{{ ruling }}&#160;A wrong guess ends the round, as the timer would.</p>
    {% endcall %}
  </column>
  {% if not is_web_page %}{{ sheets.foot(title ~ ": rules, page 2", edition) }}{% endif %}
</card>
