<!-- Lengths are millimetres, and text sizes are points. Colours and fonts are named in the theme. -->
{% set color = card_color or "main" %}
<card version="1" drawn-for="63 x 88" theme="theme.toml" font="text" markup="yes" reminders="no" fill="frame">
  <box label="Band" fill="{{ color }}" bleed="yes" clip="yes">
    <box x="-100" width="222.4" y="-100" height="222.4" shape="common/rays" fill="white" opacity="13%" low-ink="none"/>
  </box>
  <box label="Card" x="3.6" y="20" right="3.6" bottom="3.6" radius="3" fill="paper" stroke="trim" line="0.5" drop-shadow="0.5" padding="1.2"><box radius="1.9" stroke="{{ color }} 45% on paper" line="0.2"/></box>
  <circle label="Badge" x="4.2" y="4" width="14" height="14" fill="frame" stroke="trim" line="0.4" drop-shadow="0.4">
    <box label="Bulbs" x="0.7" y="0.7" right="0.7" bottom="0.7" shape="quiz/bulbs" fill="trim 60%" low-ink="none"/>
    <icon slot="icon" name="shape:quiz/mark" width="8.2" color="lettering"/>
  </circle>
  <box label="Title" x="20.6" y="4.4" right="4" height="13.2" font="title" color="lettering" shadow="{{ color }} 40% on frame" valign="middle" line-height="1.02">
    <text slot="name" needs="name" size="18" min-size="4"/>
    <text slot="type" needs="no name" size="18" min-size="4"/>
  </box>
  <column x="7.8" y="23" right="7.8" bottom="5.8" gap="0.9">
    <box label="Picture" needs="art" grow="2.4" radius="1.6" clip="yes"><image slot="art" fit="cover" focus="50% 40%" placeholder="yes"/></box>
    <box label="Question" grow="3">
      <text slot="main" reminders="yes" size="22" weight="semibold" align="center" valign="middle" line-height="1"/>
    </box>
    <box label="Text" needs="text or code" grow="1.5" max-grow="14" radius="1.6" fill="{{ color }} 14% on paper">
      <text slot="text" flow="body" beside-code="yes" reminders="yes" x="2" y="1" right="2" bottom="1" size="10.5" min-size="5.5" align="center" valign="middle" line-height="1.02"/>
      <qr needs="code" right="0.6" bottom="0.6" width="22.2mm" height="22.2mm"/>
    </box>
    <row label="Foot" height="3.6" gap="2" font="label" size="7" min-size="4" weight="semibold" case="upper" spacing="10" color="{{ color }} 55% on ink" align="center" valign="middle" line-height="1">
      <text slot="type" needs="name and type"/>
      <text slot="footer" needs="id or no name or no type" keywords="no"/>
    </row>
  </column>
</card>
