{# Any sheet's card: the name on top, short values as stats, and the rest as text that runs on. #}
{% import "common/parts.xml" as parts %}
{% import "plain/parts.xml" as plain %}
{% set color = plain.color_of(deck) | trim %}
{% set art = columns.art and has_picture(card[columns.art]) %}
{% set filled = namespace(stats=[], texts=[], more=[], longest=4) %}
{% for kind, names in {"stats": columns.stats, "texts": columns.body, "more": columns.more} | items %}
{% for column in names if card[column] != "" and not (art and column == columns.art) %}
  {% if kind == "stats" %}
    {% set filled.stats = filled.stats + [column] %}
    {% set filled.longest = [filled.longest, (column ~ " " ~ card[column]).split() | map("length") | max, column | length / 2 + 2] | max %}
  {% elif kind == "texts" %}{% set filled.texts = filled.texts + [column] %}
  {% else %}{% set filled.more = filled.more + [column] %}{% endif %}
{% endfor %}
{% endfor %}
{# As many stats as there is room for get a tile, and the others join the text. #}
{% set is_bare = not filled.texts and not filled.more and not art %}
{% set edge, top, foot = (3 if height > 40 and width > 30 else 1.5), [height * 0.22, 12 if height > 70 else 9] | min, 4.4 if height > 50 else 0 %}
{% set inside = height - 2 * edge - top - foot - 3.2 %}
{% set room = [height * (0.6 if is_bare else 0.22 if art else 0.36), inside] | min %}
{% set wanted = filled.stats | length %}
{% set across = [wanted if wanted < 4 else 2 if wanted == 4 else 4 if wanted in (7, 8) else 3, (width + 1 - 2 * edge) // (filled.longest * 1.1 + 2.4)] | min | int or 1 %}
{% set count = [wanted, across * (room // (10 if height > 40 else 7.5)) | int] | min %}
{% set down = (count + across - 1) // across %}
{% set filled.more = filled.stats[count:] + filled.more %}
{% set is_bare = is_bare and not filled.more %}
<card version="1">
  <column padding="{{ edge }}" gap="1.6">
    <box height="{{ top }}" fill="{{ color }}" radius="2" padding="{{ top / 15 }} {{ edge * 0.6 }}">
      <text size="15" weight="bold" color="reverse" align="center" valign="middle" line-height="1.05"
        {% if columns.name %}field="{{ columns.name }}"{% endif %}>{% if not columns.name %}{{ deck }}{% endif %}</text>
    </box>
    {% if art %}<image field="{{ columns.art }}" height="28%" radius="2"/>{% endif %}
    {% if count %}
    <grid columns="{{ across }}" gap="1" height="{{ [down * (22 if is_bare else 11), room] | min }}">
      {% for column in filled.stats[:count] %}
      <column fill="{{ color }} 11%" stroke="{{ 'faint' if low_ink else 'none' }}" radius="1.5" padding="0.4 0.6" justify="center" align="center" line-height="1">
        {% if column not in columns.unnamed %}<text size="{{ 8.5 if is_bare else 7 }}" weight="semibold" color="{{ color }}">{{ column }}</text>{% endif %}
        <text field="{{ column }}" size="{{ 22 if is_bare else 14 }}" weight="bold"/>
      </column>
      {% endfor %}
    </grid>
    {% endif %}
    {% set free = inside + (0 if count else 1.6) - [down * 22, room] | min %}
    {% if is_bare and free > 14 %}
    <box>
      {% set size = [free - 4, width - 12, 30] | min %}
      {{ parts.burst(color, width / 2 - edge, free / 2) }}{{ parts.marquee(color, width / 2 - edge, free / 2, size) }}
      <icon name="cards-playing" y="{{ free / 2 - size * 0.28 }}" height="{{ size * 0.56 }}" color="reverse"/>
    </box>
    {% elif is_bare %}
    <box/>
    {% else %}
    <box padding="{{ edge * 0.4 }} {{ edge * 0.53 }}" radius="2" fill="{{ color }} 5%">
      <text flow="body" size="11" min-size="6.5">
        {% for column in filled.texts %}
        <p gap="1.3">{% if columns.body | length > 1 and column not in columns.unnamed %}<span weight="bold" color="{{ color }}">{{ column }}</span> {% endif %}<field name="{{ column }}"/></p>
        {% endfor %}
        <p gap="1.3">{% for column in filled.more %}{% if column not in columns.unnamed %}<span weight="bold" color="{{ color }}">{{ column }}</span>&#160;{% endif %}<field name="{{ column }}"/>{% if not loop.last %}&#160;· {% endif %}{% endfor %}</p>
      </text>
    </box>
    {% endif %}
    {% if foot %}
    <row height="2.8" padding="0 1" gap="2" size="6.5" color="muted" weight="medium" valign="bottom">
      <text>{{ deck }}</text>
      {% if columns.id %}<text width="auto" field="{{ columns.id }}"/>{% endif %}
    </row>
    {% endif %}
  </column>
</card>
