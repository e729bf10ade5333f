<!-- Lengths are millimetres, and text sizes are points. Colours and fonts are named in the theme. -->
{% set color = card_color or "main" %}
<card version="1" drawn-for="63 x 88" theme="theme.toml" font="text" markup="yes" reminders="no" fill="frame">
  <box label="Ripples" x="0" y="0" right="0" bottom="0" bleed="yes" clip="yes" low-ink="none">
    <circle right="-33.1" bottom="-33.9" width="84" height="84" clip="yes"><box shape="words/ripples" fill="{{ color }} 26% on frame"/></circle>
  </box>
  <box label="Edge" x="0" width="2.6" fill="{{ color }}" bleed="yes" low-ink="keep"/>
  <column x="7" y="6" right="5.4" bottom="4.6" gap="1.4">
    <row label="Title" height="7" gap="2.2" valign="middle">
      <icon name="shape:words/quote" width="7" color="{{ color }}"/>
      <text slot="name" needs="name" size="9.5" min-size="4" weight="bold" case="upper" spacing="14" line-height="1.05"/>
    </row>
    <box label="Picture" needs="art" grow="2.6" clip="yes">
      <icon slot="icon" needs="no art" name="shape:common/sparkle" y="8%" bottom="8%" color="{{ color }}"/>
      <image slot="art" fit="cover" focus="50% 40%" placeholder="yes"/>
    </box>
    <box label="Words" grow="4">
      <text slot="main" reminders="yes" font="title" size="26" color="lettering" line-height="1.05"/>
    </box>
    <box label="Text" needs="text or code" grow="1.4" max-grow="12">
      <text slot="text" flow="body" beside-code="yes" reminders="yes" size="10" valign="bottom" line-height="1.18"/>
      <qr needs="code" right="0" bottom="0" width="22.2mm" height="22.2mm"/>
    </box>
    <box label="Rule" height="0.25" fill="trim" low-ink="keep"/>
    <row label="Foot" height="7" gap="1.5" size="7" min-size="4" weight="semibold" case="upper" spacing="14" valign="middle" line-height="1.05">
      <text slot="type" keywords="no"/>
      <text slot="footer" needs="id" align="right" keywords="no"/>
      <icon slot="icon" needs="no art" name="shape:common/sparkle" width="7" color="{{ color }} 80% on ink"/>
    </row>
  </column>
</card>
