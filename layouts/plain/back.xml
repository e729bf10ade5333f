{# The deck's own back, or the rest of a front that ran on. #}
{% import "common/parts.xml" as parts %}
{% import "plain/parts.xml" as plain %}
{% set color = plain.color_of(deck) | trim %}
<card version="1">
  {% if runs_on %}
  <column padding="3" gap="1.6">
    <row height="6" fill="{{ color }}" radius="2" padding="0 2" gap="2" color="reverse" valign="middle">
      <text size="9" weight="bold" {% if columns.name %}field="{{ columns.name }}"{% endif %}/>
      <text width="auto" size="7" italic="yes">continued</text>
    </row>
    <box padding="0 1"><text continue="body" size="7.5"/></box>
  </column>
  {% else %}
  {{ parts.back(color, "cards-playing", "", deck, width, height) }}
  {% endif %}
</card>
