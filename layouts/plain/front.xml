{# Any sheet's card: the name on top, short values as stats, and the rest as text that runs on. #}
{% import "plain/parts.xml" as plain %}
{% set color = plain.color_of(deck) | trim %}
{% set art = columns.art and has_picture(card[columns.art]) %}
{% set filled = namespace(stats=[], texts=[], more=[]) %}
{% for column in columns.stats if card[column] != "" and not (art and column == columns.art) %}{% set filled.stats = filled.stats + [column] %}{% endfor %}
{% for column in columns.body if card[column] != "" and not (art and column == columns.art) %}{% set filled.texts = filled.texts + [column] %}{% endfor %}
{% for column in columns.more if card[column] != "" %}{% set filled.more = filled.more + [column] %}{% endfor %}
{% set count = filled.stats | length %}
{% set across = [count, 1] | max if count < 4 else 2 if count == 4 else 4 if count in (7, 8) and width > 60 else 3 %}
{% set down = (count + across - 1) // across %}
{% set is_bare = not filled.texts and not filled.more and not art %}
<card version="1">
  <column padding="3" gap="1.6">
    <box height="{{ 12 if height > 70 else 9 }}" fill="{{ color }}" radius="2" padding="0.8 2">
      <text size="15" weight="bold" color="reverse" align="center" valign="middle" line-height="1.05"
        {% if columns.name %}field="{{ columns.name }}"{% endif %}>{% if not columns.name %}{{ deck }}{% endif %}</text>
    </box>
    {% if art %}<image field="{{ columns.art }}" height="28%" radius="2"/>{% endif %}
    {% if count %}
    <grid columns="{{ across }}" gap="1" height="{{ [down * (22 if is_bare else 11), height * (0.72 if is_bare else 0.3)] | min }}">
      {% for column in filled.stats %}
      <column fill="{{ color }} 11%" stroke="{{ 'faint' if low_ink else 'none' }}" radius="1.5" padding="0.4 0.6" justify="center" align="center" line-height="1">
        {% if column not in columns.unnamed %}<text size="{{ 8.5 if is_bare else 7 }}" weight="semibold" color="{{ color }}">{{ column }}</text>{% endif %}
        <text field="{{ column }}" size="{{ 22 if is_bare else 14 }}" weight="bold"/>
      </column>
      {% endfor %}
    </grid>
    {% endif %}
    <box padding="0.4 1">
      <text flow="body" size="11" min-size="7">
        {% for column in filled.texts %}
        <p gap="1.3">{% if columns.body | length > 1 and column not in columns.unnamed %}<span weight="bold" color="{{ color }}">{{ column }}</span> {% endif %}<field name="{{ column }}"/></p>
        {% endfor %}
        <p gap="1.3">{% for column in filled.more %}{% if column not in columns.unnamed %}<span weight="bold" color="{{ color }}">{{ column }}</span>&#160;{% endif %}<field name="{{ column }}"/>{% if not loop.last %}&#160;· {% endif %}{% endfor %}</p>
      </text>
    </box>
    <row height="2.8" padding="0 1" gap="2" size="6.5" color="muted" weight="medium" valign="bottom">
      <text>{{ deck }}</text>
      {% if columns.id %}<text width="auto" field="{{ columns.id }}"/>{% endif %}
    </row>
  </column>
</card>
