{# The back of a round or hexagonal piece: its own words or picture, or else its deck's. #}
{% import "plain/parts.xml" as plain %}
{% set color = plain.color_of(deck) | trim %}
{% set side = [width, height] | min %}
{% set filled = namespace(texts=[]) %}
{% for column in columns.back if card[column] | string %}{% set filled.texts = filled.texts + [column] %}{% endfor %}
{% set art = columns.back_art and card[columns.back_art] | string %}
<card version="1" fill="{{ color }}" align="center" valign="middle" line-height="1.05">
  {% if art %}<image field="{{ columns.back_art }}" fit="cover" bleed="yes" placeholder="yes"/>{% endif %}
  {% if filled.texts %}
  {{ plain.panel(shape, width, height, color) }}
  <text slot="back" size="{{ side * 0.35 }}">{% for column in filled.texts %}<p><field name="{{ column }}"/></p>{% endfor %}</text>
  {% elif not art and side >= 25 and deck | length < side %}
  <text size="{{ side * 0.32 }}" weight="bold" color="reverse" keywords="no">{{ deck }}</text>
  {% elif not art %}
  <icon name="star-four-points" width="45%" color="reverse"/>
  {% endif %}
</card>
