<!-- A back that is the same on every card gives nothing away. -->
{% set color = "main" %}
<card version="1" drawn-for="63 x 88" theme="theme.toml" font="text" markup="yes" reminders="no" fill="frame">
  <box slot="ground" label="Stars" x="5" y="5" right="5" bottom="33%" shape="arcade/stars" fill="main 45%"/>
  <box label="Screen" x="3.4" y="3.4" right="3.4" bottom="3.4" shape="arcade/window" stroke="lettering" line="0.7" clip="yes">
    <box label="Dither" bottom="16" height="8" shape="arcade/checks" fill="main 40% on frame"/>
    <box label="Horizon" bottom="0" height="16" fill="main 40% on frame" low-ink="none"/>
    <box label="Hills" bottom="5" height="13" shape="arcade/hills" fill="main" low-ink="none"/>
    <box label="Ground" bottom="0" height="6" fill="frame" low-ink="none"><box shape="arcade/bricks" fill="trim 70% on frame"/></box>
  </box>
  <box label="Emblem" needs="no back and no runs on" width="50" height="56">
    <icon name="shape:arcade/ship" y="0" height="22" color="trim" shadow="main"/>
    <box label="Title" y="26" height="13" shape="arcade/window" fill="paper" stroke="lettering" line="0.6">
      <text keywords="no" min-size="3.5" align="center" valign="middle" line-height="1.2" x="2.6" y="2.4" right="2.6" bottom="1" font="title" size="11" case="upper" color="lettering">{{ deck }}</text>
    </box>
  </box>
  <box label="Text" needs="back or runs on" x="5.6" y="5.6" right="5.6" bottom="5.6" shape="arcade/window" fill="paper" stroke="lettering" line="0.55">
    <!-- the back text goes here -->
  </box>
</card>
