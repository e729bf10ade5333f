{% import "common/sheets.xml" as sheets %}
{% set ruling, s = sheets.ruling(), settings %}
<card version="1" size="11" min-size="8.5">
  <row y="0" bottom="70" gap="7">
    <text>
      {{ sheets.heading("newspaper-variant", "Events") }}
      <p gap="1.5">After the last turn, you may draw one event for each script that you laid face up at the start. A positive event goes on one of your own films, and a negative one on an opponent’s.
        {% if s.score_as_finished %}{{ ruling }}&#160;You place them knowing the talent totals.{% else %}All are placed before any values are shown.{% endif %}</p>
      <p gap="1.5">{{ ruling }}&#160;{{ {"forward": "In turn order", "backward": "In reverse turn order", "snake": "From the last player to the first, then back and forth"}[s.event_order] }}, place one event each, face up, until none is left. You may discard one instead. A film can take several, and never scores below 0.</p>
      {{ sheets.heading("calculator-variant", "Scoring") }}
      <p gap="1.5">{{ "As soon as a film is finished, turn its" if s.score_as_finished else "Turn the" }} talent cards over. <b>Each adds its values for the film’s three genres.</b> Add events last.</p>
      <p gap="1.5">Values run from 1 to 5. The most 5s on any card is {{ s.most_fives }}, so one card adds at most {{ best_card }}, and four at most {{ best_film }}.</p>
      <p gap="1.5">A film <b>above {{ s.nomination_above }}</b> is nominated for an Oscar. {{ ruling }}&#160;Events count towards that. It is an honour, and adds no points. With another size of cast, the bar is {{ s.nomination_above / 4 }} for each talent card.</p>
      {{ sheets.heading("school", "The advanced game") }}
      <p gap="1.5"><b>Name your own films</b> ({{ "in play" if s.name_your_own_films else "optional" }}). In place of a script, name any film and its two genres; older films work best. With its twist, the three genres must differ. {{ ruling }}&#160;Write it on a blank script card.</p>
      <p gap="1.5"><b>Free cast size</b> ({{ "in play" if s.free_cast_size else "optional" }}). A film may have two to five actors. {{ ruling }}&#160;You still take {{ turns }} turns, so your nine split 3-3-3, 2-3-4 or 2-2-5, in any order. You need not say which.</p>
      {% if not s.score_as_finished %}<p gap="1.5"><b>Score as you go</b> (optional). Turn a film’s cards over once it is finished. {{ ruling }}&#160;Events still come at the end.</p>{% endif %}
    </text>
    <text>
      {{ sheets.heading("trophy", "Winning") }}
      <p gap="1.5">Spring meets spring, summer meets summer, and fall meets fall. The highest score takes the season. <b>Take two seasons and you win.</b></p>
      <p gap="1.5">With three or more players, if nobody takes two, the highest total for all three films wins. With two players, totals never count.</p>
      {{ sheets.heading("scale-balance", "Ties") }}
      <p gap="1.5" bullet="1.">Among the films tied for the top, compare each one’s best talent card, then its second best, and so on. {{ ruling }}&#160;A missing card counts as 0.</p>
      <p gap="1.5" bullet="2.">If all are equal, toss a coin to see who draws first. Each tied player adds one actor or actress from the pool to the film. Repeat until the tie breaks.</p>
      <p gap="1.5">{{ ruling }}&#160;Choose the extra card by its name. It only breaks that tie, and changes no total or nomination. If the cards run out, nobody takes the season.</p>
      <p gap="1.5">{{ ruling }}&#160;Settle the seasons in order, and don’t draw for a tie that can’t change the winner.</p>
      <p gap="1.5">{{ ruling }}&#160;For tied totals, compare all of each player’s talent cards in the same way, then draw for the fall film. If the cards run out, or two players end with a season each, the win is shared.</p>
      {{ sheets.heading("qrcode-scan", "Let a photo add it up") }}
      {% if is_web_page %}<p>The referee, in the bar below, scores a film from the codes on its cards.</p>
      {% elif address %}<p gap="1.5">Point a phone’s camera at the code overleaf, and open the referee. It scores a film from the codes on its cards.</p>
      {% else %}<p gap="1.5">With cardgen on a laptop, <b>cardgen referee --cards kit.pdf --lan</b> scores films from a phone’s photo of the codes.</p>{% endif %}
    </text>
  </row>
  {% if example %}
  {% if is_web_page %}<text>{{ sheets.heading("lightbulb-on", "An example") }}</text>{% endif %}
  <box bottom="7" height="60" fill="cream" stroke="faint" radius="3" padding="3 4" valign="middle">
    <text y="0" height="5"><b>Scoring a film.</b> The script is {{ example.genres[0] }} and {{ example.genres[1] }}, the twist is {{ example.genres[2] }}, and one event fell on it.</text>
    <column y="7" width="140" align="center">
      <row gap="1" color="reverse" weight="bold">
        <box width="34"/>
        {% for genre in example.genres %}<box fill="{{ 'twist' if loop.last else 'script' }}" radius="3"><text><icon name="{{ genres[genre] }}"/> {{ genre }}</text></box>{% endfor %}
        <box width="18"/>
      </row>
      {% for star in example.talent %}
      <row gap="1" size="11">
        <text width="34" align="left" weight="bold" color="{{ star.role | lower }}"><icon name="{{ {'Actor': 'star', 'Actress': 'star-four-points', 'Director': 'movie-open'}[star.role] }}"/> {{ star.role }}</text>
        {% for points in star.points %}<text>{{ points }}</text>{% endfor %}
        <text width="18" weight="bold" align="right">{{ star.points | sum }}</text>
      </row>
      {% endfor %}
      <row size="11" weight="bold"><text align="left" color="good-news"><icon name="thumb-up"/> Event</text><text align="right">+{{ example.event }}</text></row>
      <box height="0.01" stroke="ink"/>
      <row grow="1.2" size="13" weight="extrabold" gap="4">
        <text align="left">Total</text>
        <text width="auto" size="10" weight="regular" italic="yes">{{ "above" if example.is_nominated else "not above" }} {{ s.nomination_above }}, so {{ "nominated" if example.is_nominated else "no nomination" }}</text>
        <text width="14" align="right">{{ example.total }}</text>
      </row>
    </column>
  </box>
  {% endif %}
  {% if not is_web_page %}{{ sheets.foot(title ~ ": rules, page 2", edition) }}{% endif %}
</card>
