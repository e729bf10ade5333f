<!-- A back that is the same on every card gives nothing away. -->
{% set color = "main" %}
<card version="1" drawn-for="63 x 88" theme="theme.toml" font="text" markup="yes" reminders="no" fill="frame">
  <box slot="ground" label="Glow" fill="trim 70% on frame to trim 14% on frame to frame" gradient="out" bleed="yes" low-ink="none"/>
  <box slot="ground" label="Scratches" shape="horror/scratches" fill="paper 22% on frame" bleed="yes"/>
  <box label="Web" x="2" y="2" width="20" height="20" shape="horror/web" fill="paper 55% on frame" low-ink="keep"/>
  <box label="Web" right="2" bottom="2" width="17" height="17" shape="horror/web" flip="both" fill="paper 55% on frame" low-ink="keep"/>
  <box label="Emblem" needs="no back and no runs on" width="54" height="64">
    <box y="0" height="50" shape="horror/thorns" fill="frame" stroke="paper 45% on frame" line="0.12"/>
    <icon name="shape:horror/eye" y="12" height="26" color="lettering" shadow="frame"/>
    <box label="Title" bottom="0" height="13" padding="0 2">
      <text keywords="no" min-size="4" align="center" valign="middle" line-height="1" font="title" size="20" color="lettering">{{ deck }}</text>
    </box>
  </box>
  <box label="Text" needs="back or runs on" x="4" y="4" right="4" bottom="4" shape="horror/window" fill="paper" drop-shadow="0.5" padding="1">
    <!-- the back text goes here -->
  </box>
</card>
