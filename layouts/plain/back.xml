{# The deck's own back; or a card's answer or picture, and the rest of a front that ran on. #}
{% import "common/parts.xml" as parts %}
{% import "plain/parts.xml" as plain %}
{% set color = plain.color_of(deck) | trim %}
{% set filled = namespace(texts=[]) %}
{% for column in columns.back if card[column] | string %}{% set filled.texts = filled.texts + [column] %}{% endfor %}
{% set art = columns.back_art and card[columns.back_art] | string %}
{% set edge = 3 if height > 40 and width > 30 else 1.5 %}
<card version="1">
  {% if runs_on or filled.texts %}
  <column padding="{{ edge }}" gap="1.6">
    {% if runs_on %}
    <row height="6" fill="{{ color }}" radius="2" padding="0 2" gap="2" color="reverse" valign="middle">
      <text size="9" weight="bold" {% if columns.name and not columns.is_name_secret %}field="{{ columns.name }}"{% endif %}/>
      <text width="auto" size="7" italic="yes">continued</text>
    </row>
    <box padding="0 1" grow="2"><text continue="body" size="7.5"/></box>
    {% endif %}
    {% if art %}<image field="{{ columns.back_art }}" radius="2" placeholder="yes"/>{% endif %}
    {% if filled.texts %}
    {% set is_a_list = columns.back | length > 2 %}
    {% set letters = 200 if is_a_list else card[filled.texts[0]] | string | length %}
    <box fill="{{ color }} 8%" stroke="{{ color }}" line="0.6" radius="2" padding="{{ edge }}">
      <text slot="back" size="{{ 20 if letters < 40 else 15 if letters < 120 else 11 }}" align="{{ 'center' if letters < 200 else 'start' }}" valign="middle">
        {% for column in filled.texts %}
        {% if is_a_list %}
        <p gap="1.6" size="12"><span weight="bold" color="{{ color }}">{{ column }}</span> <field name="{{ column }}"/></p>
        {% elif loop.first %}
        <p weight="{{ 'bold' if letters < 40 else 'regular' }}"><field name="{{ column }}"/></p>
        {% else %}
        <p gap="3" size="11"><field name="{{ column }}"/></p>
        {% endif %}
        {% endfor %}
      </text>
    </box>
    {% endif %}
  </column>
  {% elif art and has_picture(art) %}
  <image field="{{ columns.back_art }}" fit="{{ 'card' if columns.face else 'cover' }}" bleed="yes" placeholder="yes"/>
  {% elif art %}
  <box padding="{{ edge }}"><image field="{{ columns.back_art }}" radius="2" placeholder="yes"/></box>
  {% else %}
  <box keywords="no">{{ parts.back(color, "cards-playing", "", deck, width, height) }}</box>
  {% endif %}
</card>
