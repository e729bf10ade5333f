<!-- Lengths are millimetres, and text sizes are points. Colours and fonts are named in the theme. -->
{% set color = card_color or "main" %}
<card version="1" drawn-for="63 x 88" theme="theme.toml" font="text" markup="yes" reminders="no" fill="{{ color }} 48%">
  <box label="Dots" shape="common/dots" fill="{{ color }} 26%" bleed="yes"/>
  <box label="Doily" x="2.8" y="2.8" right="2.8" bottom="2.8" shape="cute/scallops" fill="paper" stroke="edge" drop-shadow="0.3"/>
  <column x="6.2" y="6.2" right="6.2" bottom="5.4" gap="0.7">
    <box label="Picture" grow="3.2">
      <box label="Window" bottom="-6" radius="6" fill="{{ color }} 20%" clip="yes">
        <box label="Scene" needs="no art">
          <box label="Sky" fill="{{ color }} 42% to {{ color }} 14%" low-ink="none"/>
          <circle label="Halo" y="7%" bottom="12%" fill="{{ color }} 9%"/>
          <box label="Twinkles" x="1" y="16%" right="1" bottom="22%" shape="cute/twinkles" fill="white"/>
          <box label="Clouds" bottom="0" height="30%" shape="cute/hills" fill="white" low-ink="none"/>
          <icon slot="icon" name="shape:cute/bunny" y="15%" bottom="23%" color="{{ color }} 85% on ink" outline="white" outline-width="4.5" shadow="{{ color }} 40%"/>
        </box>
        <image slot="art" fit="cover" focus="50% 40%" placeholder="yes"/>
      </box>
    </box>
    <box label="Title" x="1" right="1" height="10.4" radius="5.2" fill="{{ color }} 88% on ink" stroke="paper" line="0.9" drop-shadow="0.3">
      <box label="Stitches" x="1.2" y="1.2" right="1.2" bottom="1.2" radius="4" stroke="{{ color }} 45%" line="0.22" dash="0.9"/>
      <text slot="name" x="3.6" y="1.3" right="3.6" bottom="1.3" font="title" size="15.5" min-size="5" weight="semibold" color="lettering" align="center" valign="middle" line-height="0.92"/>
    </box>
    <box label="Type" needs="type" height="3.8"><text slot="type" size="8" min-size="4" weight="semibold" case="upper" spacing="12" color="{{ color }} 55% on ink" align="center" valign="middle" line-height="1"/></box>
    <grid slot="stats" label="Stats" row-height="4.8" gap="0.8" justify="center">
      <row slot="stat" radius="2.4" fill="{{ color }} 17%" padding="0 1.6" gap="0.4" valign="middle" line-height="0.9">
        <text slot="heading" min-size="4" size="7" weight="medium"/>
        <text slot="value" width="auto" min-size="5" size="11" weight="bold"/>
      </row>
    </grid>
    <box label="Text" needs="text or code" grow="1.9" max-grow="9">
      <text slot="text" flow="body" beside-code="yes" reminders="yes" x="1" y="0.3" right="1" bottom="0.8" size="9.5" align="center" valign="middle" line-height="1.12"/>
      <qr needs="code" right="0" bottom="0" width="22.2mm" height="22.2mm"/>
    </box>
    <row label="Foot" needs="attack or defence or id" height="6" gap="1" justify="center">
      <box slot="attack" label="Attack" width="14" radius="3" fill="trim">
        <icon name="lightning-bolt" x="1.4" width="4.2"/>
        <text slot="value" x="5.4" right="1.4" size="13" weight="bold" align="center" valign="middle" line-height="1"/>
      </box>
      <text slot="footer" needs="id" size="6.5" min-size="4" keywords="no" align="center" valign="middle" line-height="1"/>
      <box slot="defence" label="Defence" width="14" radius="3" fill="pink 42%">
        <icon slot="symbol" name="shield" x="1.6" width="3.9"/>
        <text slot="value" x="5.4" right="1.4" size="13" weight="bold" align="center" valign="middle" line-height="1"/>
      </box>
    </row>
  </column>
  <box slot="cost" label="Cost" x="2.8" y="2.8" width="12.6" height="12.6" shape="cute/flower" fill="white" drop-shadow="0.35">
    <circle width="8.4" height="8.4" fill="trim"><text slot="value" size="16" weight="bold" align="center" valign="middle" line-height="1"/></circle>
  </box>
  <box slot="points" label="Points" right="2.6" y="2.4" width="13.4" height="13.4" shape="cute/star" fill="trim" stroke="white" line="0.7" drop-shadow="0.35">
    <text slot="value" x="3" y="1" right="3" size="14" weight="bold" align="center" valign="middle" line-height="1"/>
  </box>
</card>
