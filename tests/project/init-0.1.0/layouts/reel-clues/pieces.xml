{% import "common/parts.xml" as common %}
{% import "reel-clues/parts.xml" as parts %}
{% set side = 19 %}
{% macro caption(x, y, words, more) %}<text x="{{ x }}" y="{{ y }}" height="9" width="{{ 180 - x if x or not y else 94 }}" size="9"><b>{{ words }}</b> {{ more }}</text>{% endmacro %}
{% macro face(column, row, pips) %}
<box x="{{ 4 + column * side }}" y="{{ 4 + row * side }}" width="{{ side }}" height="{{ side }}" fill="gold 22%">
  {% for spot in {1: "4", 2: "08", 3: "048", 4: "0268", 5: "02468", 6: "023568"}[pips] %}
  <icon name="circle" x="{{ 2.5 + spot | int % 3 * 4.8 }}" y="{{ 2.5 + spot | int // 3 * 4.8 }}" width="4.4" height="4.4"/>
  {% endfor %}
</box>
{% endmacro %}
{% macro spot(column, row) %}{{ 4 + column * side }},{{ 4 + row * side }} {% endmacro %}
<card version="1">
  {{ caption(0, 0, "30 chips.", "Cut along the grid, or round each one. If they run short, keep a tally.") }}
  <grid y="6" width="156" height="130" columns="6">
    {% for chip in range(30) %}
    <box stroke="muted" line="0.15">
      {{ common.marquee("red", 13, 13, 23) }}
      <text size="6.5" weight="bold" color="reverse" align="center" valign="middle" line-height="1" spacing="10"><p size="22" weight="extrabold" spacing="0">1</p>CHIP</text>
    </box>
    {% endfor %}
  </grid>

  {{ caption(0, 141, "Four team pieces.", "Fold each into a tent, and glue one foot over the other.") }}
  {% for color, icon in parts.teams %}{% set left = loop.index0 * 23 %}
  <column x="{{ left }}" y="151" width="21" height="92" stroke="ink" line="0.2" clip="yes" align="center" valign="middle">
    <box height="15"><text size="7" color="muted">glue</text></box>
    {% for turn in (180, 0) %}
    <column fill="{{ color }}" turn="{{ turn }}" padding="4 1" color="reverse" gap="1">
      <icon name="{{ icon }}" height="15"/><text size="10" weight="bold">{{ color | title }}</text>
    </column>
    {% endfor %}
    <box height="15"/>
  </column>
  {% for y in (166, 197, 228) %}<line x="{{ left }}" points="0,{{ y }} 21,{{ y }}" dash="1" line="0.25" stroke="{{ 'reverse' if y == 197 else 'ink' }}"/>{% endfor %}
  {% endfor %}

  {{ caption(104, 141, "The die.", "Fold it into a cube, with the tabs glued inside.") }}
  <box x="108" y="151" width="{{ 3 * side + 8 }}" height="{{ 4 * side + 8 }}">
    {{ face(1, 0, 2) }}{{ face(0, 1, 3) }}{{ face(1, 1, 1) }}{{ face(2, 1, 4) }}{{ face(1, 2, 5) }}{{ face(1, 3, 6) }}
    {% set t = 4 / side %}
    <polygon stroke="ink" line="0.2" points="
      {{ spot(1, 0) }}{{ spot(1 + t, -t) }}{{ spot(2 - t, -t) }}{{ spot(2, 0) }}{{ spot(2, 1) }}
      {{ spot(2 + t, 1 - t) }}{{ spot(3 - t, 1 - t) }}{{ spot(3, 1) }}{{ spot(3 + t, 1 + t) }}{{ spot(3 + t, 2 - t) }}{{ spot(3, 2) }}{{ spot(3 - t, 2 + t) }}{{ spot(2 + t, 2 + t) }}
      {{ spot(2, 2) }}{{ spot(2, 4) }}{{ spot(1, 4) }}{{ spot(1, 2) }}
      {{ spot(1 - t, 2 + t) }}{{ spot(t, 2 + t) }}{{ spot(0, 2) }}{{ spot(-t, 2 - t) }}{{ spot(-t, 1 + t) }}{{ spot(0, 1) }}{{ spot(t, 1 - t) }}{{ spot(1 - t, 1 - t) }}{{ spot(1, 1) }}"/>
    {% for a, b, c, d in ((1, 0, 2, 0), (0, 1, 3, 1), (0, 2, 3, 2), (1, 3, 2, 3), (0, 1, 0, 2), (1, 1, 1, 2), (2, 1, 2, 2), (3, 1, 3, 2)) %}
    <line points="{{ spot(a, b) }}{{ spot(c, d) }}" dash="1" line="0.2"/>
    {% endfor %}
  </box>
</card>
