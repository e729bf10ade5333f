<!-- Lengths are millimetres, and text sizes are points. Colours and fonts are named in the theme. -->
{% set color = card_color or "main" %}
<card version="1" drawn-for="63 x 88" theme="theme.toml" font="text" markup="yes" reminders="no" fill="frame">
  <box label="Page" x="2.9" y="2.9" right="2.9" bottom="2.9" fill="{{ color }}" stroke="ink" line="0.7" clip="yes">
    <box label="Dots" shape="common/fine-dots" fill="{{ color }} 70% on ink"/>
  </box>
  <column x="2.9" y="14" right="2.9" bottom="7.6" gap="0.7">
    <box label="Picture" grow="3.6">
      <box label="Panel" bottom="-7" shape="comic/panel" fill="paper" stroke="ink" line="0.7" clip="yes">
        <box label="Scene" needs="no art">
          <box label="Sky" fill="{{ color }} 32%" low-ink="none"/>
          <box label="Halftone" bottom="0" height="62%" shape="comic/halftone" fill="{{ color }} 70%" low-ink="none"/>
          <box label="Speed lines" shape="comic/speed" fill="ink" low-ink="none"/>
          <box label="Blast" x="11%" y="1%" right="11%" bottom="3%" shape="comic/blast" fill="trim" stroke="ink" line="0.45"/>
          <icon slot="icon" name="shape:comic/bolt" y="20%" bottom="24%" color="flash" outline="ink" outline-width="2.4" shadow="ink"/>
        </box>
        <image slot="art" fit="cover" focus="50% 40%" placeholder="yes"/>
      </box>
    </box>
    <box label="Type" needs="type" height="5.8">
      <box x="1.8" width="29" height="4.7" turn="-2" fill="trim" stroke="ink" line="0.45" drop-shadow="0.35" padding="0.3 1.4">
        <text slot="type" size="9" min-size="4" weight="extrabold" italic="yes" case="upper" align="center" valign="middle" line-height="1"/>
      </box>
    </box>
    <grid slot="stats" label="Stats" x="1.6" right="1.6" row-height="4.8" gap="1" justify="center">
      <row slot="stat" fill="paper" stroke="ink" line="0.4" padding="0 1.2" gap="0.4" valign="middle" line-height="0.9">
        <text slot="heading" min-size="4" size="7" weight="bold" italic="yes" case="upper"/>
        <text slot="value" width="auto" min-size="5" font="title" size="10.5" color="flash"/>
      </row>
    </grid>
    <box label="Text" needs="text or code" x="1.8" right="1.8" grow="2.4" max-grow="9" shape="comic/balloon" fill="paper" stroke="ink" line="0.55" drop-shadow="0.5">
      <text slot="text" flow="body" beside-code="yes" reminders="yes" x="3" y="4.4" right="3" bottom="5" size="10" weight="medium" align="center" valign="middle" line-height="1.08"/>
      <qr needs="code" right="1.6" bottom="5" width="22.2mm" height="22.2mm"/>
    </box>
  </column>
  <box label="Title" x="4.8" y="4.6" right="4.8" height="9" turn="-1.8">
    <text slot="name" needs="cost" x="11.4" right="0.6" font="title" size="18" min-size="4.5" case="upper" color="trim" outline="ink" outline-width="9" shadow="ink" align="center" valign="middle" line-height="0.92"/>
    <text slot="name" needs="no cost" x="0.6" right="0.6" font="title" size="18" min-size="4.5" case="upper" color="trim" outline="ink" outline-width="9" shadow="ink" align="center" valign="middle" line-height="0.92"/>
  </box>
  <box slot="cost" label="Cost" x="2" y="2" width="13.6" height="13.6" shape="comic/burst" fill="flash" stroke="ink" line="0.5" padding="0 3">
    <text slot="value" font="title" size="18" color="lettering" outline="ink" outline-width="9" align="center" valign="middle" line-height="1"/>
  </box>
  <box x="20" right="20" bottom="3.6" height="3.2" fill="ink" padding="0 0.6"><text slot="footer" size="6" min-size="4" weight="bold" case="upper" spacing="6" color="reverse" keywords="no" align="center" valign="middle" line-height="1"/></box>
  <box slot="attack" label="Attack" x="2.8" bottom="2.8" width="15.4" height="9.2" shape="comic/pow" fill="trim" stroke="ink" line="0.45">
    <icon name="flash" x="3" width="3.8"/>
    <text slot="value" x="6.8" right="2.6" font="title" size="13" align="center" valign="middle" line-height="1"/>
  </box>
  <box slot="defence" label="Defence" right="2.8" bottom="2.8" width="15.4" height="9.2" shape="comic/pow" flip="across" fill="trim" stroke="ink" line="0.45">
    <icon slot="symbol" name="shield" x="3.2" width="3.6"/>
    <text slot="value" x="6.8" right="2.6" font="title" size="13" align="center" valign="middle" line-height="1"/>
  </box>
</card>
