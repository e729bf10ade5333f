{# Any sheet's card: the name on top, short values as stats, and the rest as text that runs on.
   The slots are for the editor, whose Plain design is this layout. #}
{% import "common/parts.xml" as parts %}
{% import "plain/parts.xml" as plain %}
{% set fill = card_color or plain.color_of(deck) | trim %}
{% set color, lettering = ("brown", "ink") if fill == "yellow" else (fill, "reverse") %}
{% set art = columns.art and card[columns.art] | string %}
{% set pictured = art or card_icon %}
{% set named = columns.name and card[columns.name] | string %}
{% set filled = namespace(kinds=[], said=[], stats=[], texts=[], more=[], longest=4, letters=0) %}
{# A value that has outgrown its place joins the text, on its own card alone. #}
{% for column in columns.kinds if card[column] | string and card[column] not in filled.said %}
  {% if card[column] | string | length > 30 %}{% set filled.more = filled.more + [column] %}
  {% else %}{% set filled.kinds, filled.said = filled.kinds + [column], filled.said + [card[column]] %}{% endif %}
{% endfor %}
{% for kind, names in {"stats": columns.stats, "texts": columns.body, "more": columns.more} | items %}
{% for column in names if card[column] | string %}
  {% if kind == "stats" and (card[column] | string | length > 12 or "\n" in card[column] | string) %}
    {% set filled.more, filled.letters = filled.more + [column], filled.letters + card[column] | string | length %}
  {% elif kind == "stats" %}
    {% set filled.stats = filled.stats + [column] %}
    {% set filled.longest = [filled.longest, (column ~ " " ~ card[column]).split() | map("length") | max, column | length / 2 + 2] | max %}
  {% elif kind == "texts" %}{% set filled.texts, filled.letters = filled.texts + [column], filled.letters + card[column] | string | length + 20 * (card[column] | string).count("\n") %}
  {% else %}{% set filled.more = filled.more + [column] %}{% endif %}
{% endfor %}
{% endfor %}
{# A card with no name has its kind on top, else what its picture is called, else its deck. #}
{% set heading = [columns.name] if named else filled.kinds[:1] %}
{% set kinds = filled.kinds | reject("in", heading) | list %}
{% set edge, top, foot = (3 if height > 40 and width > 30 else 1.5), [height * 0.22, 12 if height > 70 and named else 9] | min, 21.6 if columns.has_code else 4.4 if height > 50 else 0 %}
{% if not foot %}{% set filled.more, kinds = kinds + filled.more, [] %}{% endif %}
{# As many stats as there is room for get a tile, and the others join the text. #}
{% set has_text = filled.texts or filled.more %}
{% set inside = height - 2 * edge - top - foot - 3.2 - (4.8 if kinds else 0) %}
{% set room = [height * (0.22 if pictured and has_text else 0.3 if pictured else 0.36 if has_text else 0.6), inside] | min %}
{% set wanted = filled.stats | length if filled.stats | length < 10 else 8 %}
{% set across = [wanted if wanted < 4 else 2 if wanted == 4 and not has_text and not pictured else 5 if wanted == 5 and filled.longest < 7 else 4 if wanted in (4, 7, 8) else 3, (width + 1 - 2 * edge) // (filled.longest * 1.1 + 2.4)] | min | int or 1 %}
{% set count = [wanted, across * (room // (9.5 if height > 40 else 7.5)) | int] | min %}
{% set down = (count + across - 1) // across %}
{% set filled.more = filled.stats[count:] + filled.more %}
{% set has_text = has_text or filled.more %}
{% set is_bare = not has_text and not pictured %}
{% set tiles = [down * (22 if is_bare else 11), room] | min %}
{% set tiles = inside if is_bare and count and inside - tiles <= 14 else tiles %}
{% set free = inside + (0 if count else 1.6) - tiles %}
{% set letters = filled.letters + 14 * filled.more | length + 25 * filled.texts[1:] | length %}
{# Short text is set large, and a picture takes the room that the text does not need. #}
{% set picture = free * (1 if not has_text else 0.6 if letters < 70 else 0.48 if letters < 160 else 0.3) - 1.6 if pictured else 0 %}
{% set density = letters / ((free - picture) * width + 1) * 1000 %}
{% set size = 20 if density < 10 else 16 if density < 24 else 13.5 if density < 48 else 11 %}
<card version="1" reminders="no">
  <column padding="{{ edge }}" gap="1.6">
    <box height="{{ top }}" fill="{{ fill }}" radius="2" padding="{{ top / 15 }} {{ edge * 0.6 }}">
      <text slot="name" size="{{ 15 if named else 12 }}" weight="bold" color="{{ lettering }}" align="center" valign="middle" line-height="1.05">
        {%- if heading %}<field name="{{ heading[0] }}"/>{% elif art %}{{ art | caption }}{% elif not columns.name %}{{ deck }}{% endif -%}
      </text>
    </box>
    {% if kinds %}
    <text slot="type" height="3.2" size="9" weight="semibold" color="{{ color }}" align="center" valign="middle" line-height="1">
      {%- for column in kinds %}<field name="{{ column }}"/>{% if not loop.last %} · {% endif %}{% endfor -%}
    </text>
    {% endif %}
    {% if art %}<image field="{{ columns.art }}" height="{{ [picture, 0] | max }}" radius="2" placeholder="yes"/>
    {% elif card_icon %}
    <box slot="picture" height="{{ [picture, 0] | max }}">
      <icon slot="icon" needs="no art" name="{{ card_icon }}" y="5%" bottom="5%" color="{{ color }}"/>
      {% if columns.art %}<image field="{{ columns.art }}" radius="2" placeholder="yes"/>{% endif %}
    </box>
    {% endif %}
    {% if count %}
    <grid columns="{{ across }}" gap="1" height="{{ tiles }}">
      {% for column in filled.stats[:count] %}
      <column slot="fixed stat" fill="{{ fill }} 11%" stroke="{{ 'faint' if low_ink else 'none' }}" radius="1.5" padding="0.4 0.6" justify="center" align="center" line-height="1">
        {% if column not in columns.unnamed %}<text size="{{ 8.5 if is_bare else 7 }}" weight="semibold" color="{{ color }}">{{ columns.groups[column] }} {{ column }}</text>{% endif %}
        <text field="{{ column }}" size="{{ 22 if is_bare else 14 }}" weight="bold"/>
      </column>
      {% endfor %}
    </grid>
    {% endif %}
    {% if is_bare and free > 14 %}
    <box>
      {% set size = [free - 4, width - 12, 30] | min %}
      {{ parts.burst(fill, width / 2 - edge, free / 2) }}{{ parts.marquee(color, width / 2 - edge, free / 2, size) }}
      <icon name="cards-playing" y="{{ free / 2 - size * 0.28 }}" height="{{ size * 0.56 }}" color="reverse"/>
    </box>
    {% elif not has_text %}
    <box/>
    {% else %}
    {% set has_labels = columns.body | length - columns.flavor | length > 1 %}
    {% set is_single = filled.texts | reject("in", columns.flavor) | list | length < 2 and not filled.more %}
    <box slot="text panel" padding="{{ edge * 0.4 }} {{ edge * 0.53 }}" radius="2" fill="{{ fill }} 5%">
      <text slot="text" flow="body" reminders="yes" size="{{ size }}" min-size="6.5" valign="{{ 'middle' if size > 11 else 'top' }}" align="{{ 'center' if size > 11 and is_single else 'start' }}">
        {% for column in filled.texts | reject("in", columns.flavor) | list + filled.texts | select("in", columns.flavor) | list %}
        {% if column in columns.flavor %}
        <p gap="1.6" italic="yes" color="muted" size="{{ [size * 0.8, 11] | max }}"><field name="{{ column }}"/></p>
        {% else %}
        <p gap="1.6">{% if has_labels and column not in columns.unnamed %}<span keywords="no" weight="bold" color="{{ color }}" size="11">{{ column }}</span>{% if size > 11 %}<br/>{% endif %} {% endif %}<field name="{{ column }}"/></p>
        {% endif %}
        {% endfor %}
        <p gap="1.6">{% for column in filled.more %}{% if column not in columns.unnamed %}<span keywords="no" weight="bold" color="{{ color }}">{{ columns.groups[column] }} {{ column }}</span>&#160;{% endif %}<field name="{{ column }}"/>{% if not loop.last %}&#160;· {% endif %}{% endfor %}</p>
      </text>
    </box>
    {% endif %}
    {% if columns.has_code %}
    <box height="20"><text x="1" right="21" keywords="no" size="7" color="muted" weight="medium" valign="bottom">{{ deck }}<br/><b>{{ label }}</b></text></box>
    {% elif foot %}
    <row slot="foot" keywords="no" height="2.8" padding="0 1" gap="2" size="6.5" color="muted" weight="medium" valign="bottom">
      <text>{{ deck }}</text>
      {% if columns.id %}<text width="auto" field="{{ columns.id }}"/>{% endif %}
    </row>
    {% endif %}
  </column>
  {% if columns.has_code %}<qr right="{{ edge - 2 if edge > 2 else 0 }}" bottom="{{ edge - 2 if edge > 2 else 0 }}" width="22.2" height="22.2"/>{% endif %}
</card>
