{% set take_icons = {0: "flag-checkered", 1: "magnify", 2: "lightning-bolt", 3: "draw", 4: "drama-masks", 5: "help-circle"} %}
{% set kind_icons = {"Actor": "star", "Director": "movie-open", "Screenplay": "script-text", "Location": "map-marker"} %}
{% set teams = (("red", "popcorn"), ("blue", "ticket"), ("green", "movie-roll"), ("orange", "trophy")) %}

{% macro take_band(take, name, worth, height=5.4, size=8) -%}
<row height="{{ height }}" fill="take-{{ take }}" radius="1.5" padding="0 1.8" gap="1.4" color="reverse" align="left" valign="middle" size="{{ size }}" weight="bold">
  <icon name="{{ take_icons[take] }}" width="{{ height * (0.52 if low_ink else 0.68) }}"/><text>{{ take }} · {{ name }}</text><text width="auto">{{ worth }}</text>
</row>
{%- endmacro %}

{% macro worth(take, chips) -%}
{{ {1: "5 to 1", 2: "1 each"}.get(take, chips.take) }}
{%- endmacro %}

{% macro in_brief(take, chips) -%}
{{ {
  1: "Say the category, then read the clues in order. One guess for each.",
  2: "Five answers by word association. Never say part of one. No steal.",
  3: "Draw the film. No speech, words, letters or numbers.",
  4: "Imitate the star, without their name or titles. A second card is worth " ~ chips.second_chance ~ ".",
  5: "One guess at the odd film. A steal must name the link too.",
}[take] }}
{%- endmacro %}

{% macro winning_set(movie) -%}
{% for kind, count in movie | items %}{{ count }} {{ kind | lower }}{{ "s" if count > 1 }}{{ "" if loop.last else " and " if loop.revindex == 2 else ", " }}{% endfor %}
{%- endmacro %}
