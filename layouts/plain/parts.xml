{# Each deck gets a colour from its name, so that decks are easy to sort. #}
{% macro color_of(deck) -%}
{% set turn = namespace(by=deck | length) %}
{%- for letter in deck | lower %}{% set turn.by = turn.by * 3 % 1009 + "abcdefghijklmnopqrstuvwxyz".find(letter) %}{% endfor %}
{{- ("blue", "green", "red", "purple", "teal", "orange", "pink", "brown")[turn.by % 8] }}
{%- endmacro %}

{# A white middle that leaves a rim round a round or hexagonal piece. #}
{% macro panel(shape, width, height, color) -%}
{% if shape == "round" %}<circle width="90%" height="90%" fill="white" stroke="{{ color if low_ink else 'none' }}"/>
{% else %}<polygon fill="white" stroke="{{ color if low_ink else 'none' }}" points="
  {%- for angle in range(0 if width > height else 30, 360, 60) %}{% set reach = [width, height] | max * 0.46 %}{{ width / 2 + reach * cos(angle) }},{{ height / 2 + reach * sin(angle) }} {% endfor %}"/>
{% endif %}
{%- endmacro %}
