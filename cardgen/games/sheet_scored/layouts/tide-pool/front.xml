{% import "common/parts.xml" as common %}
{% set color = {"Coral": "#c8472f", "Kelp": "#1f7a4d", "Deep": "#1f5fa8"}[card.Colour] %}
{% set mark = {"Coral": "triangle", "Kelp": "leaf", "Deep": "water"}[card.Colour] %}
<card version="1">
  <box x="3" y="3" right="3" height="45" radius="3" clip="yes" fill="{{ color }} 12%">
    {% for y, tint in ((21, 22), (31, 34), (39, 48)) %}
    <polygon fill="{{ color }} {{ tint }}%" points="{% for x in range(0, 60, 1) %}{{ x }},{{ (y + 1.6 * sin(x * 19 + y * 11)) | round(2) }} {% endfor %}59,46 0,46"/>
    {% endfor %}
    {% for x, y, size in ((45, 15, 2.6), (49, 20, 1.7), (46.5, 25, 1.2), (8, 27, 2), (5.5, 33, 1.3)) %}
    <circle x="{{ x }}" y="{{ y }}" width="{{ size }}" height="{{ size }}" fill="white"/>
    {% endfor %}
    <circle x="13.5" y="11.5" width="30" height="30" fill="white" stroke="{{ color }}" line="0.7"/>
    <icon field="Icon" x="18" y="16" width="21" height="21" color="{{ color }}"/>
    <row y="0" height="9.5" fill="{{ color }}" padding="0 2.6" gap="1.6" color="reverse" valign="middle">
      {% if card.Number %}<text field="Number" width="auto" size="19" weight="extrabold"/>{% endif %}
      <text field="Kind" size="14" weight="bold"/>
      <text field="Colour" width="auto" size="8" weight="semibold" case="upper" spacing="6"/>
      <icon name="{{ mark }}" width="4.4"/>
    </row>
  </box>
  <text field="Text" x="5" right="5" y="49.5" bottom="24" size="10.5" align="center" valign="middle"/>
  <text field="Reminder" x="5" right="25" bottom="8" height="14" size="15" weight="extrabold" color="{{ color }}" valign="middle" line-height="1"/>
  {{ common.code(label) }}
</card>
