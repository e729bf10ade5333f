<!-- Lengths are millimetres, and text sizes are points. Colours and fonts are named in the theme. -->
{% set color = card_color or "main" %}
<card version="1" drawn-for="63 x 88" theme="theme.toml" font="text" markup="yes" reminders="no" fill="{{ color }}">
  <box label="Dots" shape="common/dots" fill="{{ color }} 62%" bleed="yes"/>
  <column x="4" y="4.4" right="4" bottom="4" gap="1.4">
    <box label="Picture" grow="4.3">
      <box label="Window" bottom="-7" radius="6" fill="{{ color }} 36%" stroke="ink" line="0.55" drop-shadow="0.4" clip="yes">
        <box label="Scene" needs="no art">
          <box label="Halo" y="3%" bottom="0" shape="party/blob" fill="paper" low-ink="none"/>
          <box label="Twinkles" x="0.6" y="28%" right="0.6" bottom="16%" shape="cute/twinkles" fill="trim" low-ink="none"/>
          <icon slot="icon" name="shape:cute/bunny" y="15%" bottom="15%" color="{{ color }} 75%" outline="ink" outline-width="3.3"/>
        </box>
        <image slot="art" fit="cover" focus="50% 40%" placeholder="yes"/>
      </box>
    </box>
    <box label="Title" x="4.4" right="4.4" height="11" radius="5.5" fill="trim" stroke="ink" line="0.55" drop-shadow="0.35">
      <box label="Stitches" x="1" y="1" right="1" bottom="1" radius="4.5" stroke="paper" line="0.35" dash="1"/>
      <text slot="name" x="4" y="1.5" right="4" bottom="1.5" font="title" size="17" min-size="4.5" weight="semibold" align="center" valign="middle" line-height="1"/>
    </box>
    <grid slot="stats" label="Stats" row-height="4.8" gap="1" justify="center">
      <row slot="stat" radius="2.4" fill="paper" stroke="ink" line="0.4" padding="0 1.7" gap="0.4" valign="middle" line-height="0.9">
        <text slot="heading" min-size="4" size="7" weight="medium"/>
        <text slot="value" width="auto" min-size="5" size="11" weight="bold"/>
      </row>
    </grid>
    <box label="Text" grow="2.1" max-grow="10" radius="4.4" fill="paper" stroke="ink" line="0.55" drop-shadow="0.35">
      <text slot="type" beside-code="yes" x="4" y="1.3" right="4" height="3.6" size="8" min-size="4" weight="semibold" case="upper" spacing="12" color="{{ color }} 45% on ink" align="center" valign="middle" line-height="1"/>
      <text slot="text" flow="body" beside-code="yes" reminders="yes" x="2.8" y="5" right="2.8" bottom="2" size="11" weight="medium" align="center" valign="middle" line-height="1.08"/>
      <qr needs="code" right="2" bottom="2" width="22.2mm" height="22.2mm"/>
    </box>
    <row label="Foot" needs="attack or defence or id" height="6.2" gap="1.4" justify="center">
      <box slot="attack" label="Attack" width="15" radius="3.1" fill="trim" stroke="ink" line="0.45">
        <icon name="lightning-bolt" x="1.6" width="4.2"/>
        <text slot="value" x="5.6" right="1.6" size="13" weight="bold" align="center" valign="middle" line-height="1"/>
      </box>
      <box needs="id" radius="3.1" fill="paper" stroke="ink" line="0.45" padding="0.3 1.6"><text slot="footer" size="6.5" min-size="4" keywords="no" align="center" valign="middle" line-height="1"/></box>
      <box slot="defence" label="Defence" width="15" radius="3.1" fill="pink 42%" stroke="ink" line="0.45">
        <icon slot="symbol" name="shield" x="1.8" width="3.9"/>
        <text slot="value" x="5.6" right="1.6" size="13" weight="bold" align="center" valign="middle" line-height="1"/>
      </box>
    </row>
  </column>
  <box slot="cost" label="Cost" x="3" y="3.2" width="12.6" height="12.6" shape="party/blob" fill="paper" stroke="ink" line="0.55" drop-shadow="0.35">
    <text slot="value" x="2" right="2" size="20" weight="bold" align="center" valign="middle" line-height="1"/>
  </box>
  <box slot="points" label="Points" right="3" y="3.2" width="12.6" height="12.6" shape="party/blob" fill="trim" stroke="ink" line="0.55" drop-shadow="0.35">
    <icon name="shape:cute/star" y="1.2" height="2.8"/>
    <text slot="value" x="2.4" y="3.6" right="2.4" bottom="1.2" size="18" weight="bold" align="center" valign="middle" line-height="1"/>
  </box>
</card>
