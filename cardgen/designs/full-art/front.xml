<!-- Lengths are millimetres, and text sizes are points. Colours and fonts are named in the theme. -->
{% set color = card_color or "main" %}
<card version="1" drawn-for="63 x 88" theme="theme.toml" font="text" markup="yes" reminders="no" fill="frame">
  <box label="Sky" needs="no art" fill="{{ color }} 30% on frame to {{ color }} to {{ color }} 45% on trim to {{ color }} 40% on frame to frame" bleed="yes" low-ink="none"/>
  <box label="Stars" needs="no art" shape="common/stars" fill="trim 55%" bleed="yes"/>
  <image slot="art" fit="cover" focus="50% 30%" bleed="yes" placeholder="yes"/>
  <column clip="yes" bleed="yes">
    <box label="Picture" grow="5.6">
      <box label="Scene" needs="no art">
        <circle label="Halo" x="9" y="25%" right="9" bottom="0" fill="{{ color }} 30% on frame" stroke="trim" line="0.3" opacity="55%" low-ink="none"/>
        <box label="Peaks" x="-5" right="-5" bottom="-2" height="15" shape="fantasy/peaks" fill="{{ color }} 35% on frame" low-ink="none"/>
        <box label="Valley" x="-5" right="-5" bottom="-78" height="76.2" fill="{{ color }} 35% on frame" low-ink="none"/>
        <icon slot="icon" name="shape:common/sparkle" x="16" y="35%" right="16" bottom="10%" color="lettering" shadow="{{ color }} 30% on frame"/>
      </box>
    </box>
    <box label="Title" height="13">
      <box label="Shade" x="-5" y="-12" right="-5" height="15" fill="none to frame" opacity="82%" low-ink="none"/>
      <box label="Shade" x="-5" y="3" right="-5" height="84" fill="frame 100%" opacity="82%"/>
      <box x="5" y="0" right="5" height="8.4"><text slot="name" font="title" size="19" min-size="5" color="lettering" outline="frame" outline-width="3" align="center" valign="bottom" line-height="0.92"/></box>
      <box x="5" bottom="0" right="5" height="3.2"><text slot="type" size="7" min-size="4" weight="semibold" case="upper" spacing="18" color="trim" outline="frame" outline-width="4" align="center" valign="middle" line-height="1"/></box>
    </box>
    <grid slot="stats" label="Stats" padding="0.6 5" row-height="4.4" gap="0.8" justify="center">
      <row slot="stat" radius="2.2" fill="frame" stroke="trim" line="0.18" padding="0 1.5" gap="0.4" valign="middle" line-height="0.9">
        <text slot="heading" min-size="4" size="7"/>
        <text slot="value" width="auto" min-size="5" font="title" size="10" color="lettering"/>
      </row>
    </grid>
    <box label="Text" grow="2" max-grow="9">
      <box label="Rule" y="0.7" height="1.6" shape="common/divider" fill="trim" low-ink="keep"/>
      <text slot="text" flow="body" beside-code="yes" reminders="yes" x="5.4" y="3" right="5.4" bottom="5.6" size="8.8" align="center" valign="middle" line-height="1.12" outline="frame" outline-width="2"/>
      <qr needs="code" right="4" bottom="4" width="22.2mm" height="22.2mm"/>
    </box>
  </column>
  <box label="Frame" x="2.6" y="2.6" right="2.6" bottom="2.6" radius="1.6" stroke="trim" line="0.22"/>
  <circle slot="cost" label="Cost" x="4" y="4" width="10.6" height="10.6" fill="frame" stroke="trim" line="0.4" drop-shadow="0.3" padding="0 1">
    <text slot="value" font="title" size="17" color="lettering" align="center" valign="middle" line-height="1"/>
  </circle>
  <row label="Strength" right="4" y="4" width="30" height="6.4" gap="0.8" justify="end" color="lettering">
    <box slot="attack" label="Attack" width="12.6" radius="3.2" fill="frame" stroke="trim" line="0.3">
      <icon name="sword" x="1.5" width="3.6" color="trim"/>
      <text slot="value" x="5" right="1.2" font="title" size="12.5" align="center" valign="middle" line-height="1"/>
    </box>
    <box slot="defence" label="Defence" width="12.6" radius="3.2" fill="frame" stroke="trim" line="0.3">
      <icon slot="symbol" name="shield" x="1.5" width="3.5" color="trim"/>
      <text slot="value" x="5" right="1.2" font="title" size="12.5" align="center" valign="middle" line-height="1"/>
    </box>
  </row>
  <box needs="id" x="5" right="28" bottom="3" height="2.6"><text slot="footer" size="5.5" min-size="4" color="trim" outline="frame" valign="middle" line-height="1"/></box>
</card>
