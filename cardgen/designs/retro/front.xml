<!-- Lengths are millimetres, and text sizes are points. Colours and fonts are named in the theme. -->
{% set color = card_color or "main" %}
<card version="1" drawn-for="63 x 88" theme="theme.toml" font="text" markup="yes" reminders="no" fill="frame">
  <box label="Grain" shape="common/grain" fill="frame 85% on ink" bleed="yes"/>
  <column x="4" y="3.6" right="4" bottom="10.4" gap="0.9">
    <box label="Title" height="10" padding="0 1">
      <text slot="name" font="title" size="17" min-size="5" shadow="trim" align="center" valign="middle" line-height="0.95"/>
    </box>
    <box label="Picture" grow="4.3">
      <box label="Rainbow" bottom="-3" shape="retro/arch" fill="{{ color }}">
        <box x="1.4" y="1.4" right="1.4" shape="retro/arch" fill="stripe"/>
        <box x="2.8" y="2.8" right="2.8" shape="retro/arch" fill="trim"/>
        <box label="Window" x="4.2" y="4.2" right="4.2" shape="retro/arch" fill="{{ color }} 40% on ink" clip="yes">
          <box label="Scene" needs="no art">
            <box label="Rays" shape="common/rays" fill="{{ color }} 65% on ink" low-ink="none"/>
            <box label="Sun" y="5%" bottom="3%" shape="retro/sun" fill="trim 70% to trim to stripe"/>
            <icon slot="icon" name="shape:retro/flower" y="19%" bottom="17%" color="ink" outline="paper" outline-width="2.8"/>
          </box>
          <image slot="art" fit="cover" focus="50% 40%" placeholder="yes"/>
        </box>
      </box>
    </box>
    <box label="Type" height="5" radius="2.5" fill="ink" padding="0.3 2.4">
      <text slot="type" size="7.5" min-size="4" weight="bold" case="upper" spacing="16" color="lettering" align="center" valign="middle" line-height="1"/>
    </box>
    <grid slot="stats" label="Stats" row-height="4.6" gap="1" justify="center">
      <row slot="stat" radius="2.3" fill="paper" stroke="ink" line="0.3" padding="0 1.6" gap="0.4" valign="middle" line-height="0.9">
        <text slot="heading" min-size="4" size="7" weight="semibold"/>
        <text slot="value" width="auto" min-size="5" font="title" size="9"/>
      </row>
    </grid>
    <box label="Text" needs="text or code" grow="2.1" max-grow="9">
      <text slot="text" flow="body" beside-code="yes" reminders="yes" x="1" y="0.4" right="1" bottom="1.4" size="11" weight="semibold" align="center" valign="middle" line-height="1.14"/>
      <qr needs="code" right="0" bottom="0.8" width="22.2mm" height="22.2mm"/>
    </box>
  </column>
  <box label="Stripe" bottom="7.6" height="1.4" fill="trim" bleed="yes"/>
  <box label="Stripe" bottom="6.2" height="1.4" fill="stripe" bleed="yes"/>
  <box label="Band" bottom="0" height="6.2" fill="{{ color }}" bleed="yes"/>
  <box needs="attack or defence" x="19" right="19" bottom="3" height="2.6"><text slot="footer" size="6" min-size="4" weight="bold" case="upper" spacing="8" color="lettering" keywords="no" align="center" valign="middle" line-height="1"/></box>
  <box needs="no attack and no defence" x="9" right="9" bottom="3" height="2.6"><text slot="footer" size="6" min-size="4" weight="bold" case="upper" spacing="8" color="lettering" keywords="no" align="center" valign="middle" line-height="1"/></box>
  <box slot="cost" label="Cost" x="3.2" y="14" width="11.6" height="11.6" shape="retro/seal" fill="ink" stroke="frame" line="0.4">
    <circle width="8.2" height="8.2" stroke="trim" line="0.25"/>
    <text slot="value" x="2.4" right="2.4" font="title" size="15" color="lettering" align="center" valign="middle" line-height="1"/>
  </box>
  <box slot="points" label="Points" right="2.8" y="13.4" width="12.6" height="12.6" shape="cute/star" fill="trim" stroke="ink" line="0.45">
    <text slot="value" x="3" y="1.2" right="3" font="title" size="14" align="center" valign="middle" line-height="1"/>
  </box>
  <box slot="attack" label="Attack" x="3.4" bottom="3.2" width="15" height="7" radius="3.5" fill="paper" stroke="ink" line="0.35">
    <icon name="lightning-bolt" x="1.4" width="4.6" color="stripe"/>
    <text slot="value" x="5.6" right="1.4" font="title" size="12" align="center" valign="middle" line-height="1"/>
  </box>
  <box slot="defence" label="Defence" right="3.4" bottom="3.2" width="15" height="7" radius="3.5" fill="paper" stroke="ink" line="0.35">
    <icon slot="symbol" name="shield" x="1.6" width="4.2" color="stripe"/>
    <text slot="value" x="5.6" right="1.4" font="title" size="12" align="center" valign="middle" line-height="1"/>
  </box>
</card>
