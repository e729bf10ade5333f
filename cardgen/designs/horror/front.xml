<!-- Lengths are millimetres, and text sizes are points. Colours and fonts are named in the theme. -->
{% set color = card_color or "main" %}
<card version="1" drawn-for="63 x 88" theme="theme.toml" font="text" markup="yes" reminders="no" fill="frame">
  <box label="Scratches" shape="horror/scratches" fill="paper 22% on frame" bleed="yes"/>
  <column x="3.4" y="9" right="3.4" bottom="7" gap="0.6">
    <box label="Picture" grow="3.4">
      <box label="Window" x="-0.8" right="-0.8" bottom="-7" shape="horror/window" fill="frame" clip="yes">
        <box label="Scene" needs="no art">
          <box label="Sky" fill="{{ color }} 75% on paper to {{ color }} 50% on frame to {{ color }} 14% on frame" gradient="out" low-ink="none"/>
          <circle label="Moon" y="14%" bottom="17%" fill="paper to paper to {{ color }} 35% on paper" gradient="out"/>
          <box label="Tree" x="0" width="42%" y="4%" bottom="8%" shape="horror/tree" fill="frame" low-ink="none"/>
          <box label="Tree" right="0" width="36%" y="20%" bottom="8%" shape="horror/tree" flip="across" fill="frame" low-ink="none"/>
          <box label="Graves" bottom="10%" height="9" shape="horror/graves" fill="frame" low-ink="none"/>
          <box label="Earth" bottom="0" height="11%" fill="frame" low-ink="none"/>
          <icon slot="icon" name="shape:horror/eye" y="24%" bottom="25%" color="frame"/>
        </box>
        <image slot="art" fit="cover" focus="50% 40%" placeholder="yes"/>
        <box label="Gloom" fill="none to none to frame" gradient="out" low-ink="none"/>
      </box>
    </box>
    <box label="Type" needs="type" x="9" right="9" height="4.8" shape="horror/scrap" fill="{{ color }} 60% on frame" drop-shadow="0.3" padding="0.3 1.6">
      <text slot="type" size="8" min-size="4" weight="bold" case="upper" spacing="12" color="lettering" align="center" valign="middle" line-height="1"/>
    </box>
    <grid slot="stats" label="Stats" x="1.4" right="1.4" row-height="5" gap="0.8" justify="center">
      <row slot="stat" shape="horror/scrap" fill="paper" padding="0 1.5" gap="0.4" valign="middle" line-height="0.9">
        <text slot="heading" min-size="4" size="7.5" weight="semibold"/>
        <text slot="value" width="auto" min-size="5" font="title" size="10" color="trim"/>
      </row>
    </grid>
    <box label="Text" needs="text or code" x="0.8" right="0.8" grow="2.4" max-grow="9" shape="horror/torn" fill="paper to paper to paper 55% on brown" gradient="out" stroke="paper 45% on brown" line="0.15" drop-shadow="0.5">
      <box label="Grain" x="1.2" y="1.2" right="1.2" bottom="1.2" shape="common/grain" fill="paper 70% on brown"/>
      <box label="Stain" right="1" y="1" width="9" height="9" shape="horror/splash" fill="trim" opacity="16%" low-ink="none"/>
      <text slot="text" flow="body" beside-code="yes" reminders="yes" x="3" y="2" right="3" bottom="3.8" size="10" align="center" valign="middle" line-height="1.05"/>
      <qr needs="code" right="1.8" bottom="4.6" width="22.2mm" height="22.2mm"/>
    </box>
  </column>
  <box label="Drips" x="4" y="11.6" right="4" height="8" shape="horror/drips" fill="trim to trim 70% on black" low-ink="none"/>
  <box label="Title" x="1.6" y="2.6" right="1.6" height="11.4" shape="horror/smear" fill="trim 70% on black to trim" stroke="trim" line="0.15">
    <text slot="name" needs="cost" x="12.4" y="1" right="3.6" bottom="0.8" font="title" size="15" min-size="5" color="lettering" align="center" valign="middle" line-height="0.9"/>
    <text slot="name" needs="no cost" x="3.6" y="1" right="3.6" bottom="0.8" font="title" size="15" min-size="5" color="lettering" align="center" valign="middle" line-height="0.9"/>
  </box>
  <box slot="cost" label="Cost" x="2.2" y="2.6" width="11.6" height="11.6" shape="horror/blot" fill="paper" stroke="frame" line="0.4" padding="0 1.6">
    <text slot="value" font="title" size="17" align="center" valign="middle" line-height="1"/>
  </box>
  <box needs="attack or defence" x="19" right="19" bottom="3.3" height="3.2" fill="frame 100%"><text slot="footer" size="6.5" min-size="4" case="upper" spacing="14" color="lettering" keywords="no" align="center" valign="middle" line-height="1"/></box>
  <box needs="no attack and no defence" x="9" right="9" bottom="3.3" height="3.2" fill="frame 100%"><text slot="footer" size="6.5" min-size="4" case="upper" spacing="14" color="lettering" keywords="no" align="center" valign="middle" line-height="1"/></box>
  <box slot="attack" label="Attack" x="2.8" bottom="3" width="15" height="7.8" shape="horror/scrap" fill="trim" drop-shadow="0.3" color="lettering">
    <icon name="knife" x="1.6" width="4.6"/>
    <text slot="value" x="6" right="1.2" font="title" size="14" align="center" valign="middle" line-height="1"/>
  </box>
  <box slot="defence" label="Defence" right="2.8" bottom="3" width="15" height="7.8" shape="horror/scrap" fill="trim" drop-shadow="0.3" color="lettering">
    <icon slot="symbol" name="shield" x="1.6" width="4.2"/>
    <text slot="value" x="6" right="1.2" font="title" size="14" align="center" valign="middle" line-height="1"/>
  </box>
</card>
