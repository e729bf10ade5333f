{% import "common/parts.xml" as common %}
{% set icons = {"Actor": "star", "Actress": "star-four-points", "Director": "movie-open"} %}

{% macro talent_stage(role, width, height, size) -%}
{{ common.stage(role | lower, icons[role], role, width, height - 46, height / 2 - 16, size) }}
{%- endmacro %}

{# One genre on a talent card's back. #}
{% macro value(color, icon, genre, points, shaded, pips) -%}
<row fill="{{ color ~ ' 9%' if shaded else 'none' }}" radius="1" padding="0 {{ 2 if pips else 1 }}" gap="{{ 1.5 if pips else 0.8 }}" valign="middle" line-height="1">
  <icon name="{{ icon }}" width="3.4" color="{{ color }}"/>
  <text size="8.5" weight="{{ 'bold' if points == 5 else 'regular' }}">{{ genre }}</text>
  {%- if pips %}
  <row width="20">
    {%- for pip in range(5) %}
    <box><icon name="circle" width="{{ pips }}" color="{{ 'gold' if points == 5 else color if pip < points else 'none' if pips < 3 else 'faint' }}"/></box>
    {%- endfor %}
  </row>
  {%- endif %}
  <text width="{{ 4 if pips else 2.5 }}" size="10" weight="bold" align="right">{{ points }}</text>
</row>
{%- endmacro %}

{% macro genre(icon, name) -%}
<row fill="script" radius="4.2" padding="0 1.5" gap="1.2" justify="center" color="reverse" valign="middle">
  <icon name="{{ icon }}" width="4.8"/><text width="auto" size="10" weight="bold">{{ name }}</text>
</row>
{%- endmacro %}
