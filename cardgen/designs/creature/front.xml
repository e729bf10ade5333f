<!-- Lengths are millimetres, and text sizes are points. Colours and fonts are named in the theme. -->
{% set color = card_color or "main" %}
<card version="1" drawn-for="63 x 88" theme="theme.toml" font="text" markup="yes" reminders="no" fill="frame">
  <box label="Frame" x="2.7" y="2.7" right="2.7" bottom="2.7" radius="1.6" fill="{{ color }} 70% to {{ color }} to {{ color }} 42% on frame" gradient="165" stroke="trim" line="0.5" clip="yes">
    <box label="Texture" shape="creature/swoosh" fill="white" opacity="17%" low-ink="none"/>
  </box>
  <column x="5" y="13.6" right="5" bottom="10.2" gap="0.9">
    <box label="Picture" grow="3.9">
      <box label="Foil" bottom="-3" radius="1" fill="trim 35% to trim to trim 30% to trim 75% on black to trim 45%" gradient="135" stroke="frame" line="0.15" drop-shadow="0.45" padding="0.8">
        <box label="Window" radius="0.4" fill="paper" stroke="frame" line="0.2" clip="yes">
          <box label="Scene" needs="no art">
            <box label="Sky" fill="trim 55% to trim 20% to white" low-ink="none"/>
            <box label="Rays" y="0" bottom="-62%" shape="common/rays" fill="white" opacity="45%" low-ink="none"/>
            <box label="Peaks" bottom="25%" height="26%" shape="fantasy/peaks" fill="{{ color }} 38%" low-ink="none"/>
            <box label="Ground" bottom="0" height="26%" fill="{{ color }} 75% on frame to {{ color }} 35% on frame" low-ink="none"/>
            <box label="Grass" bottom="-3.4" height="10" shape="creature/grass" fill="{{ color }} 22% on frame" low-ink="none"/>
            <icon slot="icon" name="shape:creature/claws" y="9%" bottom="7%" color="{{ color }} 82%" outline="{{ color }} 15% on frame" outline-width="2.3"/>
          </box>
          <image slot="art" fit="cover" focus="50% 40%" placeholder="yes"/>
        </box>
      </box>
    </box>
    <box label="Type" x="6" right="6" height="4.4" shape="creature/strip" fill="frame" stroke="trim" line="0.35" drop-shadow="0.25" padding="0.2 2.4">
      <text slot="type" font="title" size="7" min-size="4" weight="bold" italic="yes" case="upper" spacing="5" color="lettering" align="center" valign="middle" line-height="1"/>
    </box>
    <grid slot="stats" label="Stats" row-height="4.5" gap="1" justify="center">
      <row slot="stat" shape="creature/strip" fill="paper" drop-shadow="0.2" padding="0 2" gap="0.4" valign="middle" line-height="0.9">
        <text slot="heading" min-size="4" size="7" weight="semibold"/>
        <text slot="value" width="auto" min-size="5" font="title" size="10.5" weight="extrabold" italic="yes"/>
      </row>
    </grid>
    <box label="Text" needs="text or code" grow="2.1" max-grow="9" radius="1.6" fill="paper to {{ color }} 16% on paper" stroke="{{ color }} 50% on frame" line="0.2" drop-shadow="0.35">
      <text slot="text" flow="body" beside-code="yes" reminders="yes" x="3" y="1.8" right="3" bottom="1.8" size="10" valign="middle" line-height="1.12"/>
      <qr needs="code" right="1" bottom="1" width="22.2mm" height="22.2mm"/>
    </box>
  </column>
  <row label="Title" x="5" y="4.2" right="4.6" height="8.2" gap="1.2">
    <circle slot="cost" label="Cost" width="8.2" fill="white to trim 45% to trim" gradient="out" stroke="frame" line="0.4" drop-shadow="0.3" padding="0 0.8">
      <text slot="value" font="title" size="15" weight="black" color="#171a2b" align="center" valign="middle" line-height="1"/>
    </circle>
    <box padding="0.3 0.8"><text slot="name" font="title" size="15" min-size="5" weight="black" italic="yes" color="lettering" outline="{{ color }} 25% on frame" outline-width="9" shadow="frame" valign="middle" line-height="0.95"/></box>
  </row>
  <row label="Foot" x="5" right="5" bottom="4" height="5.2" gap="1" color="lettering">
    <box slot="attack" label="Attack" width="14.6" shape="creature/pill" fill="frame" stroke="trim" line="0.35">
      <icon name="sword" x="1.4" width="3.8"/>
      <text slot="value" x="5.2" right="1.6" font="title" size="12.5" weight="black" italic="yes" align="center" valign="middle" line-height="1"/>
    </box>
    <text slot="footer" size="6" min-size="4" weight="semibold" case="upper" spacing="8" keywords="no" align="center" valign="middle" line-height="1"/>
    <box slot="defence" label="Defence" width="14.6" shape="creature/pill" flip="across" fill="frame" stroke="trim" line="0.35">
      <icon slot="symbol" name="shield" right="1.4" width="3.7"/>
      <text slot="value" x="1.6" right="5.2" font="title" size="12.5" weight="black" italic="yes" align="center" valign="middle" line-height="1"/>
    </box>
  </row>
</card>
