<!-- Lengths are millimetres, and text sizes are points. Colours and fonts are named in the theme. -->
{% set color = card_color or "main" %}
<card version="1" drawn-for="63 x 88" theme="theme.toml" font="text" markup="yes" reminders="no" fill="frame">
  <box label="Wood" shape="harvest/wood" fill="frame 68% on black" bleed="yes"/>
  <box label="Parchment" x="2.8" y="2.8" right="2.8" bottom="2.8" radius="1.6" fill="paper to paper to paper 70% on trim" gradient="out" stroke="trim" line="0.4" clip="yes">
    <box label="Linen" shape="common/linen" fill="paper 90% on frame"/>
  </box>
  <column x="3" y="14" right="3" bottom="4.4" gap="0.6">
    <box label="Picture" grow="4">
      <box label="Window" bottom="-3.4" stroke="trim" line="0.3" clip="yes">
        <box label="Scene" needs="no art">
          <box label="Sky" fill="{{ color }} 38% on paper to {{ color }} 10% on paper to paper" low-ink="none"/>
          <box label="Engraving" shape="common/lines" fill="{{ color }} 30% on paper"/>
          <box label="Village" bottom="30%" height="9" shape="harvest/village" fill="{{ color }} 70% on paper" low-ink="none"/>
          <box label="Meadow" bottom="0" height="31%" fill="{{ color }} 42% on paper" low-ink="none"/>
          <box label="Hill" bottom="0" height="30%" shape="harvest/hill" fill="{{ color }} 85% on paper to {{ color }} 75% on ink" low-ink="none"/>
          <box label="Furrows" bottom="0" height="30%" shape="harvest/furrows" fill="{{ color }} 45% on paper" low-ink="none"/>
          <circle label="Medallion" y="14%" bottom="14%" fill="paper 40% to paper to paper 75% on trim" gradient="out" stroke="trim" line="0.7" drop-shadow="0.45" padding="1.1"><circle stroke="{{ color }}" line="0.18"/></circle>
          <icon slot="icon" name="shape:harvest/sheaf" y="25%" bottom="25%" color="{{ color }} 62% on ink"/>
        </box>
        <image slot="art" fit="cover" focus="50% 40%" placeholder="yes"/>
      </box>
    </box>
    <box label="Type" x="7" right="7" height="6">
      <box label="Ribbon ends" y="-0.5" height="4.8" shape="harvest/ribbon-ends" fill="trim 75% on ink" low-ink="none"/>
      <box x="4" right="4" shape="harvest/ribbon" fill="paper 50% to paper" stroke="trim 75% on ink" line="0.25" drop-shadow="0.3">
        <text slot="type" x="1.6" y="0.8" right="1.6" bottom="0.3" size="8" min-size="4" weight="bold" case="upper" spacing="10" align="center" valign="middle" line-height="1"/>
      </box>
    </box>
    <grid slot="stats" label="Stats" x="2" right="2" row-height="4.6" gap="1" justify="center">
      <row slot="stat" radius="2.3" fill="{{ color }} 26% on paper" stroke="edge" padding="0 1.8" gap="0.4" valign="middle" line-height="0.9">
        <text slot="heading" min-size="4" size="8" weight="semibold"/>
        <text slot="value" width="auto" min-size="5" weight="extrabold" size="11"/>
      </row>
    </grid>
    <box label="Text" needs="text or code" grow="1.7" max-grow="9">
      <text slot="text" flow="body" beside-code="yes" reminders="yes" x="3.6" y="0.4" right="3.6" bottom="0.4" size="11" align="center" valign="middle" line-height="1.04"/>
      <qr needs="code" right="1" bottom="0" width="22.2mm" height="22.2mm"/>
    </box>
    <box label="Wheat" needs="no id" height="3.2" shape="harvest/wheat" fill="trim 80% on ink" low-ink="keep"/>
    <box needs="id" x="3" right="3" height="3"><text slot="footer" size="6.5" min-size="4" align="center" valign="middle" line-height="1"/></box>
  </column>
  <box label="Header" x="2.8" y="2.8" right="2.8" height="15.4" shape="harvest/header" fill="{{ color }} 88% on paper to {{ color }} 80% on ink" stroke="trim" line="0.4" drop-shadow="0.4"/>
  <row label="Title" x="4.4" y="4" right="4.4" height="11" gap="0.8">
    <box slot="cost" label="Cost" width="10.4">
      <box height="10.4" shape="harvest/coin" fill="trim 40% to trim to trim 75% on black" gradient="150" stroke="trim 50% on black" line="0.15" drop-shadow="0.3"/>
      <circle width="7.8" height="7.8" stroke="trim 60% on black" line="0.15"/>
      <text slot="value" x="1.8" right="1.8" weight="extrabold" size="16" align="center" valign="middle" line-height="1"/>
    </box>
    <box padding="0.6 1.6"><text slot="name" font="title" size="15" min-size="4.5" color="lettering" align="center" valign="middle" line-height="1"/></box>
    <box slot="points" label="Points" width="11">
      <box shape="harvest/laurel" fill="trim 70%" low-ink="keep"/>
      <text slot="value" x="2.4" right="2.4" bottom="0.6" weight="extrabold" size="15" color="lettering" align="center" valign="middle" line-height="1"/>
    </box>
  </row>
</card>
