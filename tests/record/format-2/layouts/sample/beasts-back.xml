<!-- A back that is the same on every card gives nothing away. -->
{% set color = "green" %}
<card version="1" fill="{{ color }}" markup="yes">
  <box x="4" y="4" width="55" height="80" stroke="reverse" line="0.5" radius="3"/>
  <box x="5.5" y="5.5" width="52" height="77" stroke="{{ color }} 55%" line="0.25" radius="2"/>
  <box x="17" y="23.5" width="29" height="29" turn="45" stroke="{{ color }} 55%" line="0.5" radius="2"/>
  <circle x="19" y="25.5" width="25" height="25" fill="white" stroke="{{ color }}" padding="5">
    <icon name="paw" color="{{ color }}"/>
  </circle>
  {% if not runs_on %}<box x="8" y="62" width="47" height="15">
    <text size="13" weight="extrabold" color="reverse" case="upper" spacing="10" align="center" valign="middle" keywords="no">{{ deck }}</text>
  </box>{% endif %}
  <!-- What did not fit on the front. -->
  {% if runs_on %}<column x="3" y="3" width="57" bottom="3" fill="white" radius="2" padding="2" gap="1" size="8">
    <text continue="body" grow="3"/>
  </column>{% endif %}
</card>
