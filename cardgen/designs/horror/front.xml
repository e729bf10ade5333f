<!-- Lengths are millimetres, and text sizes are points. Colours and fonts are named in the theme. -->
{% set color = card_color or "main" %}
<card version="1" drawn-for="63 x 88" theme="theme.toml" font="text" markup="yes" reminders="no" fill="frame">
  <box label="Wall" x="2.6" y="2.6" right="2.6" bottom="2.6" shape="fantasy/notched" fill="{{ color }} 34% on frame to frame" stroke="trim 70% on frame" line="0.3" clip="yes">
    <box label="Wallpaper" shape="horror/wallpaper" fill="{{ color }} 48% on frame"/>
    <box label="Thorns" needs="no cost" x="1.2" y="1.2" width="11" height="11" shape="horror/corner" fill="trim" low-ink="keep"/>
    <box label="Thorns" right="1.2" y="1.2" width="11" height="11" shape="horror/corner" flip="across" fill="trim" low-ink="keep"/>
  </box>
  <column x="4.4" y="5" right="4.4" bottom="7" gap="0.6">
    <box label="Picture" grow="4.2">
      <box label="Window" x="1.6" right="1.6" bottom="-5" shape="horror/arch" fill="frame" stroke="trim" line="0.5" drop-shadow="0.5" clip="yes">
        <box label="Scene" needs="no art">
          <box label="Sky" fill="{{ color }} 45% on frame to {{ color }} to {{ color }} 55% on paper" low-ink="none"/>
          <circle label="Moon" y="15%" bottom="9%" fill="paper 60% to paper to {{ color }} 30% on paper" gradient="out"><box shape="horror/craters" fill="{{ color }} 16% on paper" low-ink="none"/></circle>
          <box label="Tree" x="-1" width="36%" y="16%" bottom="10%" shape="horror/tree" fill="frame" low-ink="none"/>
          <box label="Tree" right="-1" width="32%" y="28%" bottom="10%" shape="horror/tree" flip="across" fill="frame" low-ink="none"/>
          <box label="Graves" bottom="11%" height="9" shape="horror/graves" fill="frame" low-ink="none"/>
          <box label="Earth" bottom="0" height="12%" fill="frame" low-ink="none"/>
          <box label="Fog" bottom="9%" height="7" shape="horror/fog" fill="paper" opacity="20%" low-ink="none"/>
          <icon slot="icon" name="shape:horror/eye" y="26%" bottom="23%" color="frame"/>
        </box>
        <image slot="art" fit="cover" focus="50% 40%" placeholder="yes"/>
      </box>
    </box>
    <box label="Title" x="0.6" right="0.6" height="10" shape="horror/plate" fill="trim 35% on frame to frame to trim 22% on frame" stroke="trim" line="0.35" drop-shadow="0.4">
      <box x="1" y="0.8" right="1" bottom="0.8" shape="horror/plate" stroke="trim 60% on frame" line="0.12"/>
      <text slot="name" x="5" y="1.3" right="5" bottom="1.3" font="title" size="14.5" min-size="4" spacing="2" color="lettering" align="center" valign="middle" line-height="1"/>
    </box>
    <grid slot="stats" label="Stats" row-height="4.6" gap="1" justify="center">
      <row slot="stat" shape="horror/plate" fill="frame" stroke="trim 70% on frame" line="0.15" padding="0 2.2" color="lettering" gap="0.4" valign="middle" line-height="0.9">
        <text slot="heading" min-size="4" size="7.5" weight="medium"/>
        <text slot="value" width="auto" min-size="5" weight="extrabold" size="9.5"/>
      </row>
    </grid>
    <box label="Text" grow="2.3" max-grow="10" shape="horror/torn" fill="paper to paper to paper 50% on brown" gradient="out" stroke="paper 45% on brown" line="0.15" drop-shadow="0.5">
      <box label="Grain" x="1.2" y="1.2" right="1.2" bottom="1.2" shape="common/grain" fill="paper 70% on brown"/>
      <text slot="type" beside-code="yes" x="3" y="1.9" right="3" height="3.2" size="7.5" min-size="4" weight="bold" case="upper" spacing="14" color="wax" align="center" valign="middle" line-height="1"/>
      <text slot="text" flow="body" beside-code="yes" reminders="yes" x="3" y="5.2" right="3" bottom="4.4" size="10" align="center" valign="middle" line-height="1.03"/>
      <qr needs="code" right="1.8" bottom="6.4" width="22.2mm" height="22.2mm"/>
    </box>
  </column>
  <box slot="cost" label="Cost" x="3.4" y="3.4" width="12.4" height="12.4" shape="horror/seal" fill="wax 80% to wax to wax 50% on black" gradient="150" stroke="wax 40% on black" line="0.15" drop-shadow="0.4" color="lettering">
    <circle x="1.5" y="1.5" right="1.5" bottom="1.5" fill="wax 55% on black to wax" gradient="150" low-ink="none"/>
    <text slot="value" x="2" right="2" weight="extrabold" size="17" align="center" valign="middle" line-height="1"/>
  </box>
  <box needs="attack or defence" x="18" right="18" bottom="3.4" height="3.2" fill="frame 100%"><text slot="footer" size="6" min-size="4" case="upper" spacing="10" color="lettering" keywords="no" align="center" valign="middle" line-height="1"/></box>
  <box needs="no attack and no defence" x="7" right="7" bottom="3.4" height="3.2" fill="frame 100%"><text slot="footer" size="6" min-size="4" case="upper" spacing="10" color="lettering" keywords="no" align="center" valign="middle" line-height="1"/></box>
  <box slot="attack" label="Attack" x="3.2" bottom="3.4" width="14.4" height="7.4" shape="horror/plate" fill="trim 35% on frame to frame to trim 22% on frame" stroke="trim" line="0.35" drop-shadow="0.4" color="lettering">
    <icon name="sword" x="2.5" width="3.9" color="trim 70%"/>
    <text slot="value" x="6.6" right="2.2" weight="extrabold" size="13.5" align="center" valign="middle" line-height="1"/>
  </box>
  <box slot="defence" label="Defence" right="3.2" bottom="3.4" width="14.4" height="7.4" shape="horror/plate" fill="trim 35% on frame to frame to trim 22% on frame" stroke="trim" line="0.35" drop-shadow="0.4" color="lettering">
    <icon slot="symbol" name="shield" x="2.6" width="3.9" color="wax 80%"/>
    <text slot="value" x="6.6" right="2.2" weight="extrabold" size="13.5" align="center" valign="middle" line-height="1"/>
  </box>
</card>
