<!-- Lengths are millimetres, and text sizes are points. Colours and fonts are named in the theme. -->
{% set color = card_color or "main" %}
<card version="1" drawn-for="63 x 88" theme="theme.toml" font="text" markup="yes" reminders="no" fill="frame">
  <box label="Hull" x="2.4" y="2.4" right="2.4" bottom="2.4" shape="sci-fi/hull" fill="trim 62% on frame to trim 22% on frame to trim 48% on frame" gradient="160" stroke="trim" line="0.3" clip="yes">
    <box label="Texture" shape="common/lines" fill="trim 26% on frame"/>
  </box>
  <column x="5" y="13.6" right="5" bottom="10" gap="0.9">
    <box label="Picture" grow="3.7" shape="sci-fi/window" fill="frame" stroke="{{ color }} 55%" line="0.35" clip="yes">
      <box label="Scene" needs="no art">
        <box label="Glow" fill="{{ color }} 70% on frame to {{ color }} 22% on frame to frame" gradient="out" low-ink="none"/>
        <box label="Hexes" shape="sci-fi/hexes" fill="{{ color }} 38% on frame"/>
        <box label="Sight" y="5%" bottom="5%" shape="sci-fi/sight" fill="{{ color }} 55%" low-ink="keep"/>
        <box label="Brackets" x="4.6" y="3" right="4.6" bottom="3" shape="sci-fi/brackets" fill="{{ color }} 55%" low-ink="keep"/>
        <icon slot="icon" name="rocket-launch" y="21%" bottom="21%" color="lettering" outline="{{ color }} 30% on frame" outline-width="2"/>
      </box>
      <image slot="art" fit="cover" focus="50% 40%" placeholder="yes"/>
    </box>
    <box label="Type" height="4.4">
      <box label="Hazard stripes" right="0" width="11" height="2" shape="sci-fi/hazard" fill="{{ color }}"/>
      <box x="0" right="12" shape="sci-fi/tab" fill="{{ color }} 62% on frame" padding="0.2 2">
        <text slot="type" size="7" min-size="4" weight="bold" case="upper" spacing="8" color="lettering" valign="middle" line-height="0.95"/>
      </box>
    </box>
    <grid slot="stats" label="Stats" row-height="4.6" gap="1" justify="center">
      <row slot="stat" shape="sci-fi/chip" fill="frame" stroke="{{ color }} 70% on frame" line="0.2" padding="0 1.3" gap="0.4" valign="middle" line-height="0.9">
        <text slot="heading" min-size="4" size="6.5" weight="semibold"/>
        <text slot="value" width="auto" min-size="5" size="9.5" weight="extrabold" color="lettering"/>
      </row>
    </grid>
    <box label="Text" needs="text or code" grow="2.2" max-grow="9" shape="sci-fi/panel" fill="paper to frame" stroke="{{ color }} 70% on frame" line="0.25">
      <box label="Light" x="0" y="3" width="0.6" bottom="3" fill="{{ color }} 55%"/>
      <text slot="text" flow="body" beside-code="yes" reminders="yes" x="2.6" y="1.5" right="2" bottom="1.5" size="8.8" valign="middle" line-height="1.14"/>
      <qr needs="code" right="1.8" bottom="1.8" width="22.2mm" height="22.2mm"/>
    </box>
  </column>
  <row label="Title" x="5" y="4.4" right="4.4" height="8.2" gap="1">
    <box shape="sci-fi/chip" fill="{{ color }} 45% on frame to frame" gradient="right" stroke="{{ color }} 55%" line="0.3" padding="0.8 2.2">
      <text slot="name" font="title" size="10.5" min-size="4" weight="extrabold" case="upper" spacing="3" color="lettering" valign="middle" line-height="1"/>
    </box>
    <box slot="cost" label="Cost" width="9.6">
      <box y="-0.9" bottom="-0.1" shape="sci-fi/hexagon" fill="frame" stroke="{{ color }} 55%" line="0.6" drop-shadow="0.4"/>
      <text slot="value" x="1" right="1" bottom="0.8" size="15" weight="extrabold" color="lettering" align="center" valign="middle" line-height="1"/>
    </box>
  </row>
  <row label="Foot" x="6" right="7.6" bottom="3.6" height="5.2" gap="1" color="lettering">
    <text slot="footer" font="title" size="5" min-size="4" case="upper" spacing="8" keywords="no" valign="middle" line-height="1"/>
    <box slot="attack" label="Attack" width="13" shape="sci-fi/chip" fill="red 55% on frame" stroke="red 60%" line="0.25">
      <icon name="crosshairs" x="1.2" width="3.8"/>
      <text slot="value" x="5" right="1" size="12" weight="extrabold" align="center" valign="middle" line-height="1"/>
    </box>
    <box slot="defence" label="Defence" width="13" shape="sci-fi/chip" fill="blue 55% on frame" stroke="blue 60%" line="0.25">
      <icon slot="symbol" name="shield" x="1.3" width="3.6"/>
      <text slot="value" x="5" right="1" size="12" weight="extrabold" align="center" valign="middle" line-height="1"/>
    </box>
  </row>
</card>
