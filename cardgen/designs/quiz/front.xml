<!-- Lengths are millimetres, and text sizes are points. Colours and fonts are named in the theme. -->
{% set color = card_color or "main" %}
<card version="1" drawn-for="63 x 88" theme="theme.toml" font="text" markup="yes" reminders="no" fill="frame">
  <box label="Texture" shape="quiz/marks" fill="{{ color }} 45% on frame" bleed="yes"/>
  <box label="Card" x="3.2" y="3.2" right="3.2" bottom="3.2" radius="3" fill="paper" stroke="trim" line="0.5" clip="yes">
    <box label="Stage" y="0" height="21" shape="quiz/dome" fill="{{ color }}" stroke="trim" line="0.5" clip="yes">
      <box y="-4" height="46" shape="common/rays" fill="{{ color }} 82% on black" low-ink="none"/>
    </box>
  </box>
  <box label="Title" x="5.4" y="5.4" right="5.4" height="8.6" shape="quiz/lozenge" fill="frame" stroke="trim" line="0.45" drop-shadow="0.35" padding="0.5 5" font="title" color="lettering" align="center" valign="middle" line-height="1">
    <text slot="name" needs="name" size="11.5" min-size="4"/>
    <text slot="type" needs="no name" size="11.5" min-size="4"/>
  </box>
  <circle label="Badge" y="15.4" width="15" height="15" fill="frame" stroke="trim" line="0.4" drop-shadow="0.4">
    <box label="Bulbs" x="0.7" y="0.7" right="0.7" bottom="0.7" shape="quiz/bulbs" fill="trim 60%" low-ink="none"/>
    <icon slot="icon" name="shape:quiz/mark" width="8.6" color="lettering"/>
  </circle>
  <column x="6.4" y="31.6" right="6.4" bottom="5" gap="0.8">
    <box label="Picture" needs="art" grow="2.4" radius="1.6" clip="yes"><image slot="art" fit="cover" focus="50% 40%" placeholder="yes"/></box>
    <box label="Question" grow="3">
      <text slot="main" reminders="yes" size="17" weight="semibold" align="center" valign="middle" line-height="1.04"/>
    </box>
    <box label="Text" needs="text or code" grow="1.5" max-grow="14" radius="1.6" fill="{{ color }} 11% on paper">
      <text slot="text" flow="body" beside-code="yes" reminders="yes" x="2" y="1" right="2" bottom="1" size="10.5" min-size="5.5" align="center" valign="middle" line-height="1.02"/>
      <qr needs="code" right="0.6" bottom="0.6" width="22.2mm" height="22.2mm"/>
    </box>
    <row label="Foot" height="3.6" gap="2" font="label" size="6.5" min-size="4" weight="semibold" case="upper" spacing="10" color="{{ color }} 55% on ink" align="center" valign="middle" line-height="1">
      <text slot="type" needs="name and type"/>
      <text slot="footer" needs="id or no name or no type" keywords="no"/>
    </row>
  </column>
</card>
