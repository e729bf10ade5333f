<!-- Lengths are millimetres, and text sizes are points. -->
{% set color = card_color or "green" %}
<card version="1" fill="night" markup="yes" reminders="no">
  <box x="2.5" y="2.5" width="58" height="83" fill="{{ color }}" radius="2.5"/>
  <box x="5" y="13" width="53" height="20" fill="{{ color }} 20%" padding="3.6">
    <icon name="paw" color="{{ color }}"/>
  </box>
  <box x="5" y="13" width="53" height="20" stroke="night" line="0.5"/>
  <box x="4" y="4.5" width="55" height="9.5" fill="cream" stroke="night" line="0.5" radius="2" padding="0.6 2">
    <text field="Name" size="13" weight="extrabold" align="center" valign="middle" line-height="1"/>
  </box>
  <box x="5" y="36.5" width="53" height="25.1" fill="cream" stroke="night" line="0.5" padding="3 2.2">
    <text flow="body" size="10" min-size="6" align="center" valign="middle" reminders="yes"><field name="Text"/></text>
  </box>
  <box x="4" y="32.0" width="55" height="5.5" fill="night" radius="1.5" padding="0.3 2">
    <text size="8" weight="bold" color="reverse" case="upper" spacing="6" align="center" valign="middle" line-height="1"><field name="Suit"/></text>
  </box>
  {% if card["Value"] | string %}<box x="4" bottom="13" width="17" height="9" fill="night" stroke="gold" line="0.5" radius="2.5" color="reverse" align="center" valign="middle" line-height="0.9">
    <text y="0.3" height="3.4" size="6.5" weight="semibold">Value</text>
    <text field="Value" y="3.7" height="5" size="13" weight="extrabold"/>
  </box>{% endif %}
  <box x="21.5" bottom="3.6" width="14.600000000000001" height="3.6" fill="night" radius="1.8">
    <text size="6" color="reverse" align="center" valign="middle" line-height="1">{{ label }}</text>
  </box>
  <qr right="3" bottom="3" width="22.2" height="22.2"/>
</card>
