{# One side of a standee. On paper it is joined to its back, and to a base. #}
{% set color = card_color or "blue" %}
{% set panel = "white" %}
{% set trim = "gold" %}
{% set art = columns.art in filled %}
{% set stats = (columns.stats + columns.more) | select("in", filled) | list %}
{% set texts = columns.body | select("in", filled) | list %}
<card version="1" drawn-for="25 x 40" markup="yes" reminders="no" align="center" valign="middle" line-height="1" min-size="4">
  <box slot="ground" label="Ground" fill="{{ color }} 45% on black" bleed="yes" low-ink="none"/>
  <column x="1.5" y="1.5" right="1.5" bottom="1.5" gap="1">
    <box label="Window" grow="4" radius="2" fill="{{ color }} 14% to {{ color }} 40% to {{ color }} 85%" gradient="out" stroke="{{ trim }}" line="0.4" clip="yes">
      {% if art %}<image field="{{ columns.art }}" fit="contain" placeholder="yes"/>
      {% else %}<icon name="{{ card_icon or 'chess-pawn' }}" x="1.5" y="1.5" right="1.5" bottom="1.5" color="{{ color }} 50% on black"/>{% endif %}
    </box>
    {% if columns.name in filled %}
    <box label="Name" height="7" radius="1.5" fill="{{ panel }}" stroke="{{ trim }}" line="0.4" padding="0.4 0.8"><text slot="title" field="{{ columns.name }}" size="10" weight="bold"/></box>
    {% endif %}
    {% if stats or texts %}
    <box label="Text" grow="{{ 3 if texts else 1 }}" radius="1.5" fill="{{ panel }}" padding="0.4 0.8">
      <text size="6.5">
        {% if stats %}<p>{% for column in stats %}{{ column }}&#160;<b><field name="{{ column }}"/></b>{% if not loop.last %}&#160;· {% endif %}{% endfor %}</p>{% endif %}
        {% for column in texts %}<p><field name="{{ column }}"/></p>{% endfor %}
      </text>
    </box>
    {% endif %}
  </column>
</card>
