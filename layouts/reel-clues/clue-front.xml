{% import "common/parts.xml" as common %}
<card version="1">
  <row x="3" right="3" y="3" height="8" fill="take-1" radius="2" padding="0 2.4" gap="1.8" color="reverse" valign="middle">
    <icon name="magnify" width="5"/>
    <text width="auto" size="10.5" weight="bold" spacing="9">TAKE 1</text>
    <text field="Category" size="10.5" weight="semibold" align="right" line-height="1"/>
  </row>
  <column x="3" right="3" y="12" bottom="25">
    {% for n in range(1, 6) %}
    <row padding="0.3 1" gap="1.8" valign="middle">
      <circle width="5.6" fill="{{ 'none' if low_ink else 'take-1' }}"><text size="9" weight="bold" color="reverse" align="center">{{ n }}</text></circle>
      <text field="Clue {{ n }}" size="8.8" line-height="1.08"/>
      <box width="5.4"><text align="center" line-height="1" size="6" color="muted"><p size="9.5" weight="bold" color="ink">{{ 6 - n }}</p>chip{{ "s" if n < 5 }}</text></box>
    </row>
    <box height="0.01" stroke="{{ 'none' if low_ink else 'faint' }}" line="0.15"/>
    {% endfor %}
  </column>
  <text x="5" bottom="19" width="20" height="3" size="6.5" weight="bold" color="take-1" spacing="10">ANSWER</text>
  <text field="Answer" x="5" right="25" bottom="7.2" height="11.6" size="14" weight="bold" line-height="1"/>
  {{ common.code(label) }}
</card>
