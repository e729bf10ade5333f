{% import "common/parts.xml" as common %}
{% set icons = {"Actor": "star", "Actress": "star-four-points", "Director": "movie-open"} %}

{% macro talent_stage(role, width, height, size) -%}
{{ common.stage(role | lower, icons[role], role, width, height - 46, height / 2 - 16, size) }}
{%- endmacro %}

{# One genre on a talent card's back. #}
{% macro value(color, icon, genre, points, line, pips) -%}
{% set shaded = line is even -%}
<row fill="{{ color ~ ' 9%' if shaded else 'none' }}" stroke="{{ 'faint 70%' if low_ink and shaded else 'none' }}" line="0.15" radius="1" padding="0 {{ 2 if pips else 1 }}" gap="{{ 1.5 if pips else 0.8 }}" valign="middle" line-height="1">
  <icon name="{{ icon }}" width="3.4" color="{{ color }}{{ ' 50%' if low_ink }}"/>
  <text size="8.5" weight="{{ 'bold' if points == 5 else 'regular' }}">{{ genre }}</text>
  {%- if pips %}
  <text width="20" size="7.8" spacing="6" icons="yes" color="faint"><span color="{{ 'gold' if points == 5 else color }}">{{ "{circle} " * points }}</span>{{ "{circle} " * (5 - points) }}</text>
  {%- endif %}
  <text width="{{ 4 if pips else 2.5 }}" size="10" weight="bold" align="right">{{ points }}</text>
</row>
{%- endmacro %}

{% macro genre(icon, name) -%}
<row fill="script" radius="4.2" padding="0 1.5" gap="1.2" justify="center" color="reverse" valign="middle">
  <icon name="{{ icon }}" width="4.8"/><text width="auto" size="10" weight="bold">{{ name }}</text>
</row>
{%- endmacro %}
