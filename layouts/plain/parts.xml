{# Each deck gets a colour from its name, so that decks are easy to sort. #}
{% macro color_of(deck) -%}
{% set turn = namespace(by=deck | length) %}
{%- for letter in deck | lower %}{% set turn.by = turn.by * 3 % 1009 + "abcdefghijklmnopqrstuvwxyz".find(letter) %}{% endfor %}
{{- ("blue", "green", "red", "purple", "teal", "orange", "pink", "brown")[turn.by % 8] }}
{%- endmacro %}
