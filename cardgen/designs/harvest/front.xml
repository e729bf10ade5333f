<!-- Lengths are millimetres, and text sizes are points. Colours and fonts are named in the theme. -->
{% set color = card_color or "main" %}
<card version="1" drawn-for="63 x 88" theme="theme.toml" font="text" markup="yes" reminders="no" fill="frame">
  <box label="Wood" shape="harvest/wood" fill="frame 72% on black" bleed="yes"/>
  <column x="3.6" y="3.6" right="3.6" bottom="3.6" gap="0.8">
    <box label="Picture" grow="3.3">
      <box label="Window" bottom="-5" radius="1.6" fill="paper" stroke="trim 35% on paper" line="0.7" drop-shadow="0.4" clip="yes">
        <box label="Scene" needs="no art">
          <box label="Sky" fill="sky to sky 35% on paper to paper" low-ink="none"/>
          <box label="Sunlight" shape="common/rays" fill="white" opacity="22%" low-ink="none"/>
          <box label="Clouds" x="1" y="24%" right="1" height="9" shape="harvest/clouds" fill="white" opacity="85%" low-ink="none"/>
          <box label="Village" bottom="31%" height="9" shape="harvest/village" fill="field 55% on ink" low-ink="none"/>
          <box label="Far hill" bottom="0" height="42%" shape="harvest/hill" flip="across" fill="field 62% on sky" low-ink="none"/>
          <box label="Hill" bottom="0" height="39%" shape="harvest/hill" fill="field to field 72% on ink"/>
          <box label="Furrows" bottom="0" height="36%" shape="harvest/furrows" fill="field 55% on trim" low-ink="none"/>
          <icon slot="icon" name="shape:harvest/sheaf" y="14%" bottom="21%" x="22%" right="22%" color="{{ color }} 70% on ink" outline="paper" outline-width="3" shadow="field 45% on ink"/>
        </box>
        <image slot="art" fit="cover" focus="50% 40%" placeholder="yes"/>
      </box>
    </box>
    <box label="Title" height="9.6">
      <box label="Ribbon ends" x="-1.8" y="-0.6" right="-1.8" height="7.6" shape="harvest/ribbon-ends" fill="{{ color }} 65% on black" drop-shadow="0.3"/>
      <box x="3.4" right="3.4" shape="harvest/ribbon" fill="{{ color }}" stroke="trim" line="0.3" drop-shadow="0.45">
        <text slot="name" x="2" y="1" right="2" bottom="0.6" font="title" size="14.5" min-size="5" color="lettering" align="center" valign="middle" line-height="0.92"/>
      </box>
    </box>
    <grid slot="stats" label="Stats" row-height="4.8" gap="0.8" justify="center">
      <row slot="stat" radius="2.4" fill="paper" stroke="trim" line="0.35" drop-shadow="0.25" padding="0 1.6" gap="0.4" valign="middle" line-height="0.9">
        <text slot="heading" min-size="4" size="8" weight="semibold"/>
        <text slot="value" width="auto" min-size="5" font="title" size="11"/>
      </row>
    </grid>
    <box label="Text" grow="2.3" max-grow="9" shape="harvest/deckle" fill="paper" stroke="edge" drop-shadow="0.4">
      <box label="Linen" x="0.6" y="0.6" right="0.6" bottom="0.6" shape="common/linen" fill="paper 88% on frame"/>
      <box label="Type" x="3" y="1" right="3" height="4"><text slot="type" size="7.5" min-size="4" weight="bold" case="upper" spacing="12" color="{{ color }} 60% on ink" align="center" valign="middle" line-height="1"/></box>
      <text slot="text" flow="body" beside-code="yes" reminders="yes" x="3" y="5.2" right="3" bottom="4" size="10" align="center" valign="middle" line-height="1.06"/>
      <box label="Wheat" needs="no id" bottom="0.9" height="3" shape="harvest/wheat" fill="trim 80% on ink" low-ink="keep"/>
      <box needs="id" x="3" right="3" bottom="0.7" height="3.2"><text slot="footer" size="6.5" min-size="4" align="center" valign="middle" line-height="1"/></box>
      <qr needs="code" right="1.6" bottom="4" width="22.2mm" height="22.2mm"/>
    </box>
  </column>
  <box slot="cost" label="Cost" x="5.6" y="2.6" width="11" height="15.4" shape="harvest/pennant" fill="{{ color }}" stroke="trim" line="0.3" drop-shadow="0.45">
    <box y="2" width="9.4" height="9.4" shape="harvest/coin" fill="trim 40% to trim to trim 75% on black" gradient="150" stroke="trim 50% on black" line="0.15">
      <circle width="7.2" height="7.2" stroke="trim 60% on black" line="0.15"/>
      <text slot="value" x="1" right="1" font="title" size="15" align="center" valign="middle" line-height="1"/>
    </box>
  </box>
  <circle slot="points" label="Points" right="4.4" y="4.4" width="13" height="13" fill="paper" stroke="trim" line="0.4" drop-shadow="0.45">
    <box x="0.5" y="0.5" right="0.5" bottom="0.5" shape="harvest/laurel" fill="green" low-ink="keep"/>
    <text slot="value" x="2.8" right="2.8" bottom="0.6" font="title" size="16" align="center" valign="middle" line-height="1"/>
  </circle>
</card>
