<!-- Lengths are millimetres, and text sizes are points. Colours and fonts are named in the theme. -->
{% set color = card_color or "main" %}
<card version="1" drawn-for="63 x 88" theme="theme.toml" font="text" markup="yes" reminders="no" fill="frame">
  <box label="Sky" needs="no art" fill="{{ color }} 30% on frame to {{ color }} to {{ color }} 45% on trim to {{ color }} 40% on frame to frame" bleed="yes" low-ink="none"/>
  <box label="Stars" needs="no art" shape="common/stars" fill="trim 55%" bleed="yes"/>
  <image slot="art" fit="cover" focus="50% 30%" bleed="yes" placeholder="yes"/>
  <column clip="yes" bleed="yes">
    <box label="Picture" grow="5.6">
      <box label="Scene" needs="no art">
        <box label="Glow" y="16%" bottom="-36%" x="-3" right="-3" fill="trim 25% to trim 70% to none" gradient="out" opacity="90%" low-ink="none"/>
        <box label="Far peaks" x="-5" right="-5" bottom="0" height="22" shape="fantasy/peaks" flip="across" fill="{{ color }} 75% on frame" opacity="60%" low-ink="none"/>
        <box label="Peaks" x="-5" right="-5" bottom="-1" height="15" shape="fantasy/peaks" fill="{{ color }} 22% on frame" low-ink="none"/>
        <box label="Valley" x="-5" right="-5" bottom="-78" height="77.2" fill="{{ color }} 22% on frame" low-ink="none"/>
        <icon slot="icon" name="shape:common/sparkle" x="9" y="27%" right="9" bottom="0" color="{{ color }} 22% on frame"/>
      </box>
    </box>
    <box label="Title" height="13">
      <box label="Shade" x="-5" y="-5" right="-5" height="99" fill="none to frame to frame to frame to frame to frame to frame to frame to frame to frame" opacity="84%" low-ink="none"/>
      <box label="Shade in low ink" x="-5" y="0" right="-5" height="87" fill="wash" opacity="82%"/>
      <box x="5" y="0" right="5" height="8.4"><text slot="name" font="title" size="19" min-size="5" color="lettering" outline="frame" outline-width="3" align="center" valign="bottom" line-height="0.92"/></box>
      <box x="5" bottom="0" right="5" height="3.2"><text slot="type" size="7" min-size="4" weight="semibold" case="upper" spacing="18" color="trim" outline="frame" outline-width="4" align="center" valign="middle" line-height="1"/></box>
    </box>
    <grid slot="stats" label="Stats" padding="0.6 5" row-height="4.4" gap="1" justify="center">
      <row slot="stat" radius="2.2" fill="frame" stroke="trim" line="0.18" padding="0 1.5" gap="0.4" valign="middle" line-height="0.9">
        <text slot="heading" min-size="4" size="7"/>
        <text slot="value" width="auto" min-size="5" weight="bold" size="10" color="lettering"/>
      </row>
    </grid>
    <box label="Text" grow="2" max-grow="9">
      <text slot="text" flow="body" beside-code="yes" reminders="yes" x="6" y="1.2" right="6" bottom="4.4" size="9.5" align="center" valign="middle" line-height="1.12" outline="frame" outline-width="2"/>
      <qr needs="code" right="4" bottom="4" width="22.2mm" height="22.2mm"/>
    </box>
  </column>
  <box label="Frame" x="2.6" y="2.6" right="2.6" bottom="2.6" radius="1.6" stroke="trim" line="0.22"/>
  <circle slot="cost" label="Cost" x="4" y="4" width="9.6" height="9.6" fill="trim 60% to trim" stroke="frame" line="0.3" drop-shadow="0.3" padding="0 1">
    <text slot="value" weight="bold" size="16" color="frame" align="center" valign="middle" line-height="1"/>
  </circle>
  <row label="Strength" right="4" y="4" width="30" height="9.6" gap="1.2" justify="end" color="lettering">
    <circle slot="attack" label="Attack" width="9.6" fill="frame" stroke="trim" line="0.4" drop-shadow="0.3">
      <icon name="sword" y="1" height="2.6" color="trim"/>
      <text slot="value" x="1.4" y="3.5" right="1.4" bottom="0.8" weight="bold" size="13" align="center" valign="middle" line-height="1"/>
    </circle>
    <circle slot="defence" label="Defence" width="9.6" fill="frame" stroke="trim" line="0.4" drop-shadow="0.3">
      <icon slot="symbol" name="shield" y="1" height="2.6" color="trim"/>
      <text slot="value" x="1.4" y="3.5" right="1.4" bottom="0.8" weight="bold" size="13" align="center" valign="middle" line-height="1"/>
    </circle>
  </row>
  <box needs="id" x="5" right="28" bottom="3" height="2.6"><text slot="footer" size="5.5" min-size="4" color="trim" outline="frame" valign="middle" line-height="1"/></box>
</card>
