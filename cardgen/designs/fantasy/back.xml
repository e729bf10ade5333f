<!-- A back that is the same on every card gives nothing away. -->
{% set color = "main" %}
<card version="1" drawn-for="63 x 88" theme="theme.toml" font="text" markup="yes" reminders="no" fill="frame">
  <box slot="ground" label="Ground" fill="main 70% on frame to main 22% on frame" gradient="out" bleed="yes" low-ink="none"/>
  <box slot="ground" label="Texture" shape="fantasy/damask" fill="main 30% on black" bleed="yes"/>
  <box label="Frame" x="3.2" y="3.2" right="3.2" bottom="3.2" stroke="trim" line="0.6" radius="1.2" low-ink="keep">
    <box x="1.1" y="1.1" right="1.1" bottom="1.1" stroke="trim" line="0.18"/>
    <box x="1.8" y="1.8" width="14" height="14" shape="fantasy/corner" fill="trim" low-ink="keep"/>
    <box right="1.8" y="1.8" width="14" height="14" shape="fantasy/corner" flip="across" fill="trim" low-ink="keep"/>
    <box x="1.8" bottom="1.8" width="14" height="14" shape="fantasy/corner" flip="down" fill="trim" low-ink="keep"/>
    <box right="1.8" bottom="1.8" width="14" height="14" shape="fantasy/corner" flip="both" fill="trim" low-ink="keep"/>
  </box>
  <box label="Emblem" needs="no back and no runs on" width="48" height="56">
    <box y="-2" height="43" shape="fantasy/medallion" fill="trim" drop-shadow="0.3" low-ink="keep"/>
    <box y="8.5" width="22" height="22" shape="fantasy/rosette" fill="trim 45% to trim to trim 55% on black" drop-shadow="0.4">
      <circle width="16.4" height="16.4" fill="main to main 25% on black" gradient="out" stroke="trim 35% on black" line="0.3" padding="1.2"><icon name="shape:fantasy/compass" color="lettering"/></circle>
    </box>
    <box label="Title" bottom="4" height="9" shape="fantasy/plaque" fill="frame" stroke="trim" line="0.5" drop-shadow="0.4" padding="0.8 5.5">
      <text keywords="no" min-size="4" align="center" valign="middle" line-height="1" font="title" size="13" weight="bold" color="lettering">{{ deck }}</text>
    </box>
  </box>
  <box label="Text" needs="back or runs on" x="6" y="6" right="6" bottom="6" shape="fantasy/notched" fill="paper" stroke="trim" line="0.5" drop-shadow="0.4">
    <!-- the back text goes here -->
  </box>
</card>
