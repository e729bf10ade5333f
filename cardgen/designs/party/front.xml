<!-- Lengths are millimetres, and text sizes are points. Colours and fonts are named in the theme. -->
{% set color = card_color or "main" %}
<card version="1" drawn-for="63 x 88" theme="theme.toml" font="text" markup="yes" reminders="no" fill="{{ color }}">
  <box label="Rays" shape="common/rays" fill="{{ color }} 86%" bleed="yes" low-ink="none"/>
  <box label="Confetti" shape="party/confetti" fill="trim" bleed="yes"/>
  <box label="Confetti" shape="party/more-confetti" fill="splash" bleed="yes"/>
  <column x="4.6" y="4" right="4.6" bottom="4" gap="1.2">
    <box label="Title" needs="name or type" height="11">
      <box width="51" height="9.2" turn="-2" radius="1.6" fill="frame" drop-shadow="0.4" padding="0.6 2">
        <text slot="name" needs="name" font="title" size="15" min-size="5" case="upper" spacing="3" color="trim" align="center" valign="middle" line-height="0.92"/>
        <text slot="type" needs="no name" font="title" size="15" min-size="5" case="upper" spacing="3" color="trim" align="center" valign="middle" line-height="0.92"/>
      </box>
    </box>
    <box label="Picture" needs="art" grow="2.4" radius="4" fill="paper" stroke="frame" line="0.7" drop-shadow="0.6" clip="yes">
      <icon slot="icon" needs="no art" name="shape:party/popper" y="10%" bottom="10%" color="{{ color }}"/>
      <image slot="art" fit="cover" focus="50% 40%" placeholder="yes"/>
    </box>
    <box label="Words" grow="4" shape="party/bubble" fill="paper" stroke="frame" line="0.7" drop-shadow="0.7">
      <text slot="main" reminders="yes" x="3.6" y="3.4" right="3.6" bottom="9" size="22" weight="semibold" align="center" valign="middle" line-height="1.05"/>
    </box>
    <box label="Text" needs="text or code" grow="1.3" max-grow="10" radius="3" fill="trim 35%" stroke="frame" line="0.5" drop-shadow="0.4">
      <text slot="text" flow="body" beside-code="yes" reminders="yes" x="2.4" y="1.2" right="2.4" bottom="1.2" size="10" align="center" valign="middle" line-height="1.1"/>
      <qr needs="code" right="1.4" bottom="1.4" width="22.2mm" height="22.2mm"/>
    </box>
    <box label="Foot" height="7">
      <box needs="name and type" x="0" bottom="0.4" width="34" height="5.6" radius="2.8" fill="trim" stroke="frame" line="0.45" padding="0.3 2">
        <text slot="type" size="8.5" min-size="4" weight="semibold" case="upper" spacing="5" align="center" valign="middle" line-height="1"/>
      </box>
      <box needs="id and no name or id and no type" x="0" bottom="0.4" width="22" height="4.4" radius="2.2" fill="paper" padding="0.2 1.4"><text slot="footer" size="7" min-size="4" align="center" valign="middle" line-height="1"/></box>
      <box needs="id and name and type" right="0" bottom="0.8" width="18" height="4.4" radius="2.2" fill="paper" padding="0.2 1.2"><text slot="footer" size="7" min-size="4" align="center" valign="middle" line-height="1"/></box>
      <box label="Badge" needs="no art and no text and no code and no id" right="0" bottom="-0.4" width="16" height="16" shape="party/blob" fill="trim" stroke="frame" line="0.6" drop-shadow="0.5" padding="3">
        <icon slot="icon" name="shape:party/popper" color="frame"/>
      </box>
    </box>
  </column>
</card>
