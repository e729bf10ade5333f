{# A loop of film. Its frames are spread evenly along a rounded rectangle, however many there are. #}
{% import "common/parts.xml" as common %}
{% import "reel-clues/parts.xml" as parts %}
{% set inset, bend, half = 32, 72, 26 %}
{% set across, down = width - 2 * (inset + bend), height - 2 * (inset + bend) %}
{% set arc = bend * 3.14159 / 2 %}
{% set lap = 2 * (across + down) + 4 * arc %}
{% set pitch = lap / play.spaces | length %}

{# Calls back with the point `along` the loop, clockwise from bottom centre, `out` from its middle line. #}
{% macro at(along, out=0) -%}
{% set go = namespace(left=(along + across / 2) % lap, done=false) %}
{%- for side in range(4) if not go.done %}
  {%- set straight, heading = (across, down)[side % 2], 180 + 90 * side %}
  {%- if go.left <= straight + arc or side == 3 %}
    {%- set short = [straight - go.left, 0] | max %}
    {%- set angle = heading + [go.left - straight, 0] | max / arc * 90 %}
    {%- set x = width / 2 + across / 2 * (-1, -1, 1, 1)[side] - short * cos(heading) + (bend + out) * sin(angle) %}
    {%- set y = height / 2 + down / 2 * (1, -1, -1, 1)[side] - short * sin(heading) - (bend + out) * cos(angle) %}
    {{- caller(x, y, angle + 180) }}{% set go.done = true %}
  {%- endif %}{% set go.left = go.left - straight - arc %}
{%- endfor %}
{%- endmacro %}

{% macro place(x, words, icon) %}
<column x="{{ x }}" y="{{ height / 2 - 24 }}" width="69" height="94" fill="white" stroke="night" line="0.6" dash="3" radius="4" padding="18 5" gap="3" color="muted" align="center">
  <icon name="{{ icon }}" height="26"/><text size="18" weight="bold">{{ words }}</text>
</column>
{% endmacro %}

<card version="1" fill="cream">
  <box x="{{ inset }}" y="{{ inset }}" right="{{ inset }}" bottom="{{ inset }}">{{ common.burst("gold", width / 2 - inset, 66, bend, width) }}</box>
  {% if low_ink %}
  {% for edge in (inset - half, inset + half) %}<box x="{{ edge }}" y="{{ edge }}" right="{{ edge }}" bottom="{{ edge }}" radius="{{ bend + inset - edge }}" stroke="night"/>{% endfor %}
  {% else %}
  <box x="{{ inset }}" y="{{ inset }}" right="{{ inset }}" bottom="{{ inset }}" radius="{{ bend }}" stroke="night" line="{{ 2 * half }}"/>
  {% endif %}
  {% for hole in range(144) %}{% for out in (half - 4.2, 4.2 - half) %}
  {% call(x, y, turn) at(hole * lap / 144, out) %}<box x="{{ x - 1.6 }}" y="{{ y - 2 }}" width="3.2" height="4" radius="0.8" fill="cream" stroke="{{ 'faint' if low_ink else 'none' }}" turn="{{ turn }}"/>{% endcall %}
  {% endfor %}{% endfor %}

  {% for take in play.spaces %}
  {% set middle, reach, size = loop.index0 * pitch, pitch / 2 - [pitch * 0.04, 1.4] | min, [pitch * 0.68, 22] | min %}
  <polygon fill="{{ 'take-%d' % take if take else 'gold' }}" line="0.8" points="
    {%- for out, way in ((half - 8.4, 1), (8.4 - half, -1)) %}{% for step in range(-4, 5, 1 if pitch > 25 else 4) %}
    {%- call(x, y, turn) at(middle + way * reach * step / 4, out) %}{{ x }},{{ y }} {% endcall %}
    {%- endfor %}{% endfor %}"/>
  {% call(x, y, turn) at(middle) %}
  <column x="{{ x - size / 2 }}" y="{{ y - 15 }}" width="{{ size }}" height="30" turn="{{ turn }}" justify="center" align="center" weight="extrabold" line-height="1" color="{{ 'reverse' if take else 'ink' }}">
    <icon name="{{ parts.take_icons[take] }}" height="{{ size * 0.68 }}"/>
    {% if take %}<text size="{{ size * 1.45 }}">{{ take }}</text>
    {% else %}<text size="{{ [size * 0.78, 6] | max }}">START</text><icon name="arrow-left-bold" height="{{ size / 3 }}"/>{% endif %}
  </column>
  {% endcall %}
  {% endfor %}

  <row y="68" width="270" height="44" gap="8" justify="center" valign="middle" color="night">
    <icon name="movie-roll" width="34"/><text width="auto" size="{{ 70 if low_ink else 112 }}" weight="extrabold" line-height="1">{{ title }}</text>
  </row>
  <text y="114" width="290" height="16" size="19" weight="medium" align="center" valign="middle">
    Trade <b>{{ settings.chips_per_card }} chips</b> for a card. The first team with <b>{{ parts.winning_set(movie) }}</b> wins.
  </text>
  {{ place(70, "Clue cards, under their cover", "magnify") }}
  {{ place(width - 139, "Make a Movie cards", "movie-roll") }}
  <column y="138" width="176" height="92" fill="white" stroke="faint" radius="4" padding="4" gap="2">
    {% for take, name in take_names | items %}
    <row gap="3" valign="middle">
      <circle width="12.5" fill="take-{{ take }}"><icon name="{{ parts.take_icons[take] }}" width="8" color="reverse"/></circle>
      <text size="12"><p size="15" weight="bold" color="take-{{ take }}">{{ take }} · {{ name }}</p>{{ parts.in_brief(take, chips) }}</text>
      <text width="20" size="10" align="center" color="muted" line-height="1.05"><p size="16" weight="bold" color="ink">{{ parts.worth(take, chips) }}</p>chips</text>
    </row>
    {% endfor %}
    <text size="12" align="center" color="muted">{{ settings.timer_seconds }} seconds a round · A steal takes {{ settings.steal_seconds }} seconds and earns {{ chips.steal }} chip · On Start, pick any Take</text>
  </column>
  <row y="237" width="176" height="40" fill="white" stroke="night" line="0.6" dash="3" radius="20" gap="4" justify="center" valign="middle" color="muted">
    <icon name="poker-chip" width="16"/><text width="auto" size="18" weight="bold">Chips</text>
  </row>
</card>
