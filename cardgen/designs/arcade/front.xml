<!-- Lengths are millimetres, and text sizes are points. Colours and fonts are named in the theme. -->
{% set color = card_color or "main" %}
<card version="1" drawn-for="63 x 88" theme="theme.toml" font="text" markup="yes" reminders="no" fill="frame">
  <box label="Cabinet" x="2.4" y="2.4" right="2.4" bottom="2.4" fill="{{ color }} 40% on frame" clip="yes">
    <box label="Bricks" shape="arcade/bricks" fill="{{ color }} 75% on frame"/>
  </box>
  <column x="4.4" y="4.4" right="4.4" bottom="4" gap="1.1">
    <row label="Title" height="9.4" gap="1.2">
      <box slot="cost" label="Cost" width="9.4" shape="arcade/coin" fill="trim" stroke="frame" line="0.6">
        <text slot="value" x="1.2" y="1" right="0.8" font="title" size="10.5" min-size="4" color="frame" align="center" valign="middle" line-height="1"/>
      </box>
      <box shape="arcade/window" fill="frame" stroke="lettering" line="0.55">
        <text slot="name" x="2.4" y="1.9" right="2.2" bottom="1.1" font="title" size="8.5" min-size="3.5" color="lettering" align="center" valign="middle" line-height="1.2"/>
      </box>
    </row>
    <box label="Picture" grow="4" shape="arcade/window" fill="frame" stroke="lettering" line="0.55" clip="yes">
      <box label="Scene" needs="no art">
        <box label="Sky" fill="{{ color }} 80% on frame" low-ink="none"/>
        <box label="Low sky" y="42%" fill="{{ color }} 78%" low-ink="none"/>
        <box label="Dither" y="30%" height="12.2%" shape="arcade/checks" fill="{{ color }} 78%"/>
        <box label="Clouds" x="1" y="2.4" right="1" height="9" shape="arcade/clouds" fill="white" low-ink="none"/>
        <box label="Hills" bottom="3" height="12" shape="arcade/hills" fill="{{ color }} 50% on frame" low-ink="none"/>
        <box label="Ground" bottom="0" height="3.8" fill="frame" low-ink="none"><box shape="arcade/bricks" fill="trim 60% on frame"/></box>
        <icon slot="icon" name="shape:arcade/ship" pixels="32" y="14%" bottom="3.6" color="trim 80%" outline="frame"/>
      </box>
      <image slot="art" fit="cover" focus="50% 40%" placeholder="yes"/>
    </box>
    <grid slot="stats" label="Stats" row-height="4.6" gap="1" justify="center">
      <row slot="stat" shape="arcade/chip" fill="frame" stroke="trim" line="0.3" padding="0 1.2" gap="0.4" valign="middle" line-height="0.9">
        <text slot="heading" min-size="4" size="6.5" weight="bold"/>
        <text slot="value" width="auto" min-size="5" size="10" weight="black" color="trim"/>
      </row>
    </grid>
    <box label="Text" grow="2.3" max-grow="11" shape="arcade/window" fill="paper" stroke="lettering" line="0.55">
      <text slot="type" beside-code="yes" x="2.6" y="2.2" right="2.6" height="3.4" font="title" size="6" min-size="3.5" case="upper" color="trim" valign="middle" line-height="1.1"/>
      <text slot="text" flow="body" beside-code="yes" reminders="yes" x="2.6" y="5.8" right="2.4" bottom="1.6" size="11" weight="semibold" line-height="1.14"/>
      <qr needs="code" right="1.6" bottom="1.6" width="22.2mm" height="22.2mm"/>
    </box>
    <row label="Foot" needs="attack or defence or id" height="5.8" gap="2.4" justify="center" color="lettering">
      <box slot="attack" label="Attack" width="15" shape="arcade/chip" fill="frame" stroke="lettering" line="0.4">
        <icon name="shape:arcade/sword" x="1.4" width="3.8" color="trim"/>
        <text slot="value" x="5.6" y="0.9" right="1" font="title" size="8.5" min-size="3.5" align="center" valign="middle" line-height="1"/>
      </box>
      <box needs="id" shape="arcade/chip" fill="frame 100%" padding="0 1"><text slot="footer" size="6.5" min-size="4" weight="bold" case="upper" keywords="no" align="center" valign="middle" line-height="1"/></box>
      <box slot="defence" label="Defence" width="15" shape="arcade/chip" fill="frame" stroke="lettering" line="0.4">
        <icon slot="symbol" name="shape:arcade/shield" x="1.4" width="3.6" color="red 75%"/>
        <text slot="value" x="5.6" y="0.9" right="1" font="title" size="8.5" min-size="3.5" align="center" valign="middle" line-height="1"/>
      </box>
    </row>
  </column>
</card>
