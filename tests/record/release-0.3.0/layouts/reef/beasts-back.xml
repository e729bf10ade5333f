{{ only_for("cards") }}
<!-- A back that is the same on every card gives nothing away. -->
{% set color = "main" %}
<card version="1" drawn-for="63 x 88" theme="reef/beasts-retro.toml" font="text" markup="yes" reminders="no" fill="main">
  <box label="Rays" shape="common/rays" fill="main 78% on ink" bleed="yes" low-ink="none"/>
  <box label="Rainbow" x="3.6" y="3.6" right="3.6" bottom="3.6" radius="9" stroke="frame" line="1.3">
    <box x="1.3" y="1.3" right="1.3" bottom="1.3" radius="7.7" stroke="trim" line="1.35"/>
    <box x="2.6" y="2.6" right="2.6" bottom="2.6" radius="6.4" stroke="stripe" line="1.35"/>
  </box>
  {% if not runs_on %}<box label="Emblem" width="48" height="42">
    <circle fill="ink" stroke="frame" line="0.9" padding="1.6"><box shape="retro/sun" fill="trim 70% to trim to stripe"/></circle>
    <box label="Title" y="9" height="13">
      <text keywords="no" min-size="4" align="center" valign="middle" line-height="1" font="title" size="20" color="lettering" outline="ink" outline-width="10" shadow="ink">{{ deck }}</text>
    </box>
  </box>{% endif %}
  {% if runs_on %}<box label="Text" x="6.8" y="6.8" right="6.8" bottom="6.8" radius="5.8" fill="paper">
    <column x="3.5" y="4" right="3.5" bottom="4" gap="1.5" font="text" weight="regular" case="normal" spacing="0" size="9" min-size="4.5">
      {% if runs_on %}<text continue="body" grow="2"/>{% endif %}
    </column>
  </box>{% endif %}
</card>
