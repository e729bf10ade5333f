<!-- A back that is the same on every card gives nothing away. -->
{% set color = "main" %}
<card version="1" drawn-for="63 x 88" theme="theme.toml" font="text" markup="yes" reminders="no" fill="frame">
  <box slot="ground" label="Sky" fill="main to main 35% on frame to frame" gradient="out" bleed="yes" low-ink="none"/>
  <box slot="ground" label="Stars" shape="common/stars" fill="trim 35% on main" bleed="yes"/>
  <box label="Frame" x="3.2" y="3.2" right="3.2" bottom="3.2" radius="1.6" stroke="trim" line="0.3"/>
  <box label="Emblem" needs="no back and no runs on" width="50" height="62">
    <box y="0" height="46" shape="playing/rosette" fill="trim" low-ink="keep"/>
    <circle y="14.4" width="17.2" height="17.2" fill="frame" stroke="trim" line="0.3" padding="2"><icon name="shape:common/sparkle" color="trim"/></circle>
    <box label="Title" y="48" height="11" padding="0.6 3"><text keywords="no" min-size="4" align="center" valign="middle" line-height="1" font="title" size="19" color="lettering">{{ deck }}</text></box>
    <box bottom="0" height="2" shape="common/divider" fill="trim" low-ink="keep"/>
  </box>
  <box label="Text" needs="back or runs on" x="4.6" y="4.6" right="4.6" bottom="4.6" radius="1" fill="paper" stroke="trim" line="0.2">
    <!-- the back text goes here -->
  </box>
</card>
