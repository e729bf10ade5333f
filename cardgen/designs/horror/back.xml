<!-- A back that is the same on every card gives nothing away. -->
{% set color = "main" %}
<card version="1" drawn-for="63 x 88" theme="theme.toml" font="text" markup="yes" reminders="no" fill="frame">
  <box slot="ground" label="Glow" fill="wax 80% on frame to wax 25% on frame to frame" gradient="out" bleed="yes" low-ink="none"/>
  <box slot="ground" label="Wallpaper" shape="horror/wallpaper" fill="frame" bleed="yes"/>
  <box label="Frame" x="3.2" y="3.2" right="3.2" bottom="3.2" shape="fantasy/notched" stroke="trim" line="0.4" low-ink="keep">
    <box x="1.4" y="1.4" width="17" height="17" shape="horror/corner" fill="trim" low-ink="keep"/>
    <box right="1.4" y="1.4" width="17" height="17" shape="horror/corner" flip="across" fill="trim" low-ink="keep"/>
    <box x="1.4" bottom="1.4" width="17" height="17" shape="horror/corner" flip="down" fill="trim" low-ink="keep"/>
    <box right="1.4" bottom="1.4" width="17" height="17" shape="horror/corner" flip="both" fill="trim" low-ink="keep"/>
  </box>
  <box label="Emblem" needs="no back and no runs on" width="44" height="58">
    <circle y="5" width="34" height="34" fill="wax 45% on frame to frame" gradient="out" low-ink="none"/>
    <box y="0" height="44" shape="horror/thorns" fill="trim" drop-shadow="0.3" low-ink="keep"/>
    <icon name="shape:horror/eye" y="10" height="24" color="lettering"/>
    <box label="Title" bottom="2" height="10" shape="horror/plate" fill="trim 35% on frame to frame to trim 22% on frame" stroke="trim" line="0.35" drop-shadow="0.4" padding="1.2 5">
      <text keywords="no" min-size="4" align="center" valign="middle" line-height="1" font="title" size="15" color="lettering">{{ deck }}</text>
    </box>
  </box>
  <box label="Text" needs="back or runs on" x="5" y="5" right="5" bottom="5" shape="horror/torn" fill="paper" drop-shadow="0.5" padding="1.6 1">
    <!-- the back text goes here -->
  </box>
</card>
