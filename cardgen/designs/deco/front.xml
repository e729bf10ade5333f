<!-- Lengths are millimetres, and text sizes are points. Colours and fonts are named in the theme. -->
{% set color = card_color or "main" %}
<card version="1" drawn-for="63 x 88" theme="theme.toml" font="text" markup="yes" reminders="no" fill="frame">
  <box label="Fans" shape="deco/fans" fill="{{ color }} 55% on frame" bleed="yes"/>
  <box label="Ground" x="3.6" y="3.6" right="3.6" bottom="3.6" fill="{{ color }} 38% on frame to frame"/>
  <box label="Frame" x="2.4" y="2.4" right="2.4" bottom="2.4" shape="deco/frame-tall" fill="trim" low-ink="keep"/>
  <column x="6.4" y="6.4" right="6.4" bottom="9.4" gap="0.8">
    <box label="Picture" grow="3.9" shape="deco/window" fill="frame" stroke="trim" line="0.4" clip="yes">
      <box label="Scene" needs="no art">
        <box label="Sky" fill="{{ color }} 35% on frame to {{ color }}" low-ink="none"/>
        <box label="Searchlights" shape="deco/sunburst" fill="trim 60% on {{ color }}" low-ink="none"/>
        <box label="Skyline" bottom="-1" height="12" shape="deco/skyline" fill="frame" stroke="trim" line="0.12" low-ink="none"/>
        <circle label="Disc" y="10%" bottom="8%" fill="frame" stroke="trim" line="0.4" padding="0.8"><circle stroke="trim" line="0.12"/></circle>
        <icon slot="icon" name="shape:deco/palm" y="25%" bottom="23%" color="lettering"/>
      </box>
      <image slot="art" fit="cover" focus="50% 40%" placeholder="yes"/>
    </box>
    <box label="Title" height="9" shape="deco/stepped" fill="trim 45% to trim to trim 70% on black" padding="0.6 2.6">
      <text slot="name" font="title" size="12" min-size="4" weight="bold" case="upper" spacing="9" color="frame" align="center" valign="middle" line-height="1"/>
    </box>
    <row label="Type" height="4" gap="1.2">
      <box label="Wing" width="4.6" height="1.7" shape="deco/wing" fill="trim" low-ink="keep"/>
      <text slot="type" size="7.5" min-size="3.5" weight="semibold" case="upper" spacing="6" color="lettering" align="center" valign="middle" line-height="0.95"/>
      <box label="Wing" width="4.6" height="1.7" shape="deco/wing" flip="across" fill="trim" low-ink="keep"/>
    </row>
    <grid slot="stats" label="Stats" row-height="4.6" gap="1" justify="center">
      <row slot="stat" fill="frame" stroke="trim" line="0.15" padding="0 1.1" gap="0.4" valign="middle" line-height="0.9">
        <text slot="heading" min-size="4" size="7"/>
        <text slot="value" width="auto" min-size="5" size="10" weight="bold" color="lettering"/>
      </row>
    </grid>
    <box label="Text" needs="text or code" grow="2" max-grow="9">
      <text slot="text" flow="body" beside-code="yes" reminders="yes" x="1" y="0.3" right="1" bottom="2" size="10" align="center" valign="middle" line-height="1.18"/>
      <qr needs="code" right="0" bottom="1.4" width="22.2mm" height="22.2mm"/>
    </box>
  </column>
  <box slot="cost" label="Cost" x="4.6" y="4.6" width="10.4" height="10.4" shape="deco/octagon" fill="frame" stroke="trim" line="0.45">
    <box x="0.9" y="0.9" right="0.9" bottom="0.9" shape="deco/octagon" stroke="trim" line="0.12"/>
    <text slot="value" x="1.6" right="1.6" size="15" weight="bold" color="lettering" align="center" valign="middle" line-height="1"/>
  </box>
  <box slot="points" label="Points" right="4" y="4" width="11.6" height="11.6" shape="deco/lozenge" fill="trim 45% to trim to trim 70% on black" stroke="frame" line="0.4">
    <text slot="value" x="2.8" right="2.8" size="14" weight="bold" color="frame" align="center" valign="middle" line-height="1"/>
  </box>
  <box needs="attack or defence" x="21" right="21" bottom="4.6" height="3.6"><text slot="footer" size="5.5" min-size="3.5" case="upper" spacing="8" color="lettering" keywords="no" align="center" valign="middle" line-height="1"/></box>
  <box needs="no attack and no defence" x="9" right="9" bottom="4.6" height="3.6"><text slot="footer" size="5.5" min-size="3.5" case="upper" spacing="8" color="lettering" keywords="no" align="center" valign="middle" line-height="1"/></box>
  <box slot="attack" label="Attack" x="6.4" bottom="3.2" width="14" height="6.8" shape="deco/stepped" fill="frame" stroke="trim" line="0.3" color="lettering">
    <icon name="sword" x="1.8" width="3.6"/>
    <text slot="value" x="5.4" right="1.4" size="13" weight="bold" align="center" valign="middle" line-height="1"/>
  </box>
  <box slot="defence" label="Defence" right="6.4" bottom="3.2" width="14" height="6.8" shape="deco/stepped" fill="frame" stroke="trim" line="0.3" color="lettering">
    <icon slot="symbol" name="shield" x="1.8" width="3.5"/>
    <text slot="value" x="5.4" right="1.4" size="13" weight="bold" align="center" valign="middle" line-height="1"/>
  </box>
</card>
