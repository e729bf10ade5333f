{# Any sheet's round or hexagonal piece. Text keeps clear of the edge by itself. #}
{% import "plain/parts.xml" as plain %}
{% set fill = card_color or plain.color_of(deck) | trim %}
{% set color = "brown" if fill == "yellow" else fill %}
{% set art = columns.art and card[columns.art] | string %}
{% set side = [width, height] | min %}
{% set filled = namespace(stats=[], texts=[]) %}
{% for column in columns.stats + columns.more if card[column] | string %}{% set filled.stats = filled.stats + [column] %}{% endfor %}
{% for column in columns.kinds + columns.body if card[column] | string %}{% set filled.texts = filled.texts + [column] %}{% endfor %}
{% set is_one_value = columns.stats | length + columns.more | length == 1 %}
{% set is_named = columns.name and card[columns.name] | string %}
{% set small = [side * 0.2, 7] | max %}
{% macro words(large) %}
{% set is_alone = not (filled.stats or filled.texts) %}
{% set name_size = small * (5 if is_alone and not art and not card_icon and is_named and is_named | length < 4 else large) %}
<text size="{{ name_size if is_alone else small }}" align="center" valign="middle" line-height="1.05">
  {% if is_named %}<p size="{{ name_size }}" weight="bold" color="{{ color }}"><field name="{{ columns.name }}"/></p>{% endif %}
  {% if is_one_value and filled.stats %}
  <p gap="0.3"><span size="{{ small * large * 1.2 }}" weight="extrabold"><field name="{{ filled.stats[0] }}"/></span>{% if side > 30 and filled.stats[0] not in columns.unnamed %} {{ filled.stats[0] }}{% endif %}</p>
  {% elif filled.stats %}
  <p slot="short values" gap="0.5">{% for column in filled.stats %}{% if column not in columns.unnamed %}{{ column }}&#160;{% endif %}<b><field name="{{ column }}"/></b>{{ "" if loop.last else " · " }}{% endfor %}</p>
  {% endif %}
  {% for column in filled.texts %}<p gap="0.5"><field name="{{ column }}"/></p>{% endfor %}
</text>
{% endmacro %}
{% set lines = (1 if is_named else 0) + (1 if filled.stats else 0) + 1.5 * filled.texts | length %}
<card version="1" {% if lines %}stroke="{{ fill }}" line="{{ side * (0.015 if low_ink else 0.045) }}"{% endif %} reminders="no">
  {% if art and not lines %}
  <image field="{{ columns.art }}" fit="cover" bleed="yes" placeholder="yes"/>
  {% elif card_icon and not art and not lines %}
  <icon slot="icon" name="{{ card_icon }}" width="66%" color="{{ color }}"/>
  {% elif art or card_icon %}
  {% set share = [0.22 + lines * (0.09 if side > 35 else 0.15), 0.72] | min %}
  {% if art %}<image field="{{ columns.art }}" y="{{ height * 0.12 }}" width="{{ side * 0.5 }}" height="{{ height * (0.88 - share) }}" placeholder="yes"/>
  {% else %}<icon slot="icon" name="{{ card_icon }}" y="{{ height * 0.12 }}" width="{{ side * 0.5 }}" height="{{ height * (0.88 - share) }}" color="{{ color }}"/>{% endif %}
  <box bottom="0" height="{{ height * share }}" padding="0.4">{{ words(1.2) }}</box>
  {% else %}
  <box padding="{{ side * 0.06 if side > 22 else 0 }}">{{ words(1.35 if filled.texts else 1.7) }}</box>
  {% endif %}
</card>
