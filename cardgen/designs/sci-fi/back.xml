<!-- A back that is the same on every card gives nothing away. -->
{% set color = "main" %}
<card version="1" drawn-for="63 x 88" theme="theme.toml" font="text" markup="yes" reminders="no" fill="frame">
  <box slot="ground" label="Glow" fill="main 45% on frame to frame" gradient="out" bleed="yes" low-ink="none"/>
  <box slot="ground" label="Texture" shape="sci-fi/hexes" fill="main 20% on frame" bleed="yes"/>
  <box label="Circuit" shape="sci-fi/circuit" fill="main 80% on frame" low-ink="keep"/>
  <box label="Hull" x="3" y="3" right="3" bottom="3" shape="sci-fi/hull" stroke="main 60%" line="0.45"/>
  <box label="Emblem" needs="no back and no runs on" width="52" height="42">
    <circle width="38" height="38" fill="frame"/>
    <box shape="sci-fi/sight" fill="main 55%" low-ink="keep"/>
    <box width="23" height="26.5" shape="sci-fi/hexagon" fill="main to main 25% on frame" stroke="main 50%" line="0.4"/>
    <box label="Title" height="10" shape="sci-fi/chip" fill="frame" stroke="main 55%" line="0.45" drop-shadow="0.5" padding="0.8 3">
      <text keywords="no" min-size="4" align="center" valign="middle" line-height="1" font="title" size="12" weight="extrabold" case="upper" spacing="8" color="lettering">{{ deck }}</text>
    </box>
  </box>
  <box label="Text" needs="back or runs on" x="6" y="6" right="6" bottom="6" shape="sci-fi/panel" fill="paper" stroke="main 55%" line="0.35">
    <!-- the back text goes here -->
  </box>
</card>
