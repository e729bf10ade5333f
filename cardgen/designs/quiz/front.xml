<!-- Lengths are millimetres, and text sizes are points. Colours and fonts are named in the theme. -->
{% set color = card_color or "main" %}
<card version="1" drawn-for="63 x 88" theme="theme.toml" font="text" markup="yes" reminders="no" fill="paper">
  <box label="Linen" shape="common/linen" fill="paper 94% on frame" bleed="yes"/>
  <box label="Band" y="0" height="22" fill="{{ color }} to {{ color }} 78% on frame" bleed="yes" clip="yes">
    <box x="-100" width="223.4" y="-100" height="223.4" shape="common/rays" fill="white" opacity="13%" low-ink="none"/>
  </box>
  <box label="Rule" y="22" height="0.9" fill="trim" bleed="yes" low-ink="keep"/>
  <circle label="Badge" x="4.2" y="4.2" width="15" height="15" fill="frame" stroke="trim" line="0.4" drop-shadow="0.4">
    <box label="Bulbs" x="0.7" y="0.7" right="0.7" bottom="0.7" shape="quiz/bulbs" fill="trim 60%" low-ink="none"/>
    <icon slot="icon" name="shape:quiz/mark" width="8.8" color="lettering"/>
  </circle>
  <box label="Title" x="21.6" y="4.6" right="4" height="14.2" font="title" color="lettering" shadow="{{ color }} 40% on frame" valign="middle" line-height="1.02">
    <text slot="name" needs="name" size="18" min-size="4"/>
    <text slot="type" needs="no name" size="18" min-size="4"/>
  </box>
  <box label="Watermark" right="2" bottom="8" width="34" height="42" turn="12" shape="quiz/mark" fill="{{ color }} 9% on paper" low-ink="none"/>
  <column x="5.4" y="25.6" right="5.4" bottom="5.6" gap="0.9">
    <box label="Picture" needs="art" grow="2.4" radius="1.6" clip="yes"><image slot="art" fit="cover" focus="50% 40%" placeholder="yes"/></box>
    <box label="Question" grow="3">
      <text slot="main" reminders="yes" size="23" weight="semibold" valign="middle" line-height="1"/>
    </box>
    <box label="Text" needs="text or code" grow="1.5" max-grow="14" radius="1.6" fill="{{ color }} 14% on paper">
      <text slot="text" flow="body" beside-code="yes" reminders="yes" x="2" y="1" right="2" bottom="1" size="10.5" min-size="5.5" valign="middle" line-height="1.02"/>
      <qr needs="code" right="0.6" bottom="0.6" width="22.2mm" height="22.2mm"/>
    </box>
    <row label="Foot" height="3.6" gap="2" font="label" size="7" min-size="4" weight="semibold" case="upper" spacing="10" color="{{ color }} 55% on ink" valign="middle" line-height="1">
      <text slot="type" needs="name and type"/>
      <text slot="footer" needs="id or no name or no type" keywords="no"/>
    </row>
  </column>
  <row label="Stripes" bottom="0" height="4.6" bleed="yes" low-ink="none"><box fill="blue"/><box fill="pink"/><box fill="yellow"/><box fill="purple"/><box fill="green"/><box fill="orange"/></row>
</card>
