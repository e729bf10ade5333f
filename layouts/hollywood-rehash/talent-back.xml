{% import "common/parts.xml" as common %}
{% import "hollywood-rehash/parts.xml" as parts %}
{% set color = play.role | lower %}
{% set values = play.values %}
{% set columns = 1 if genres | length <= (height - 37) / 3.3 else 2 %}
{% set pips = columns == 1 and not low_ink %}
<card version="1">
  <box x="3" right="3" y="3" height="8" fill="{{ color }}" radius="2"/>
  <text field="Name" x="5" right="5" y="3.4" height="7.2" size="12" weight="bold" color="reverse" align="center" valign="middle" line-height="1"/>
  <grid x="3" right="3" y="12" bottom="24.9" columns="{{ columns }}">
    {%- for genre, icon in genres | items %}{{ parts.value(color, icon, genre, values[genre], loop.index0 // columns, pips) }}{% endfor -%}
  </grid>
  {% if not low_ink %}<box x="5" right="25" bottom="8" height="12"><text size="7.5" italic="yes" color="muted" valign="middle">Add the values for your film’s three genres.</text></box>{% endif %}
  {{ common.code(label) }}
</card>
