{% import "common/parts.xml" as common %}
{% import "reel-clues/parts.xml" as parts %}
<card version="1">
  <text height="5" y="0" size="9"><b>The Reader’s screen.</b> Fold the wings towards you and stand it up, print inwards. Keep the clue card behind it.</text>
  <row y="6" height="125" stroke="ink" line="0.2" clip="yes">
    <column width="44" padding="8 5" gap="3" fill="cream">
      <icon name="eye-off" height="14" color="night"/>
      <text size="10.5" align="center"><p size="13" weight="extrabold">Both faces show answers</p><p gap="2">Keep the card in here.</p><p gap="2">Give nothing away until the steal is over.</p><p gap="2">A foul voids that answer.</p></text>
    </column>
    <column padding="6 5" gap="1.2">
      {% for take, name in take_names | items %}
      {{ parts.take_band(take, name, parts.worth(take, chips), 8, 11.5) }}
      <box padding="0 2"><text size="10.5">{{ parts.in_brief(take, chips) }}</text></box>
      {% endfor %}
    </column>
    <column width="44" padding="8 5" gap="3" fill="cream">
      <icon name="timer-outline" height="14" color="night"/>
      <text size="10.5" align="center"><p size="13" weight="extrabold">{{ settings.timer_seconds }} seconds a round</p><p gap="2">Then the next team has {{ settings.steal_seconds }} seconds to steal {{ chips.steal }} chip.</p><p gap="2">{{ settings.chips_per_card }} chips buy a Make a Movie card.</p></text>
    </column>
  </row>
  {% for x in (44, width - 44) %}<line points="{{ x }},6 {{ x }},131" dash="2"/>{% endfor %}
  <text y="140" height="5" size="9"><b>The cover card.</b> Keep it on top of the clue deck, and draw from beneath it.</text>
  <box x="0" y="146" width="66" height="91" stroke="ink" line="0.2">{{ common.back("take-1", "magnify", "Clue cards", title, 66, 91) }}</box>
</card>
