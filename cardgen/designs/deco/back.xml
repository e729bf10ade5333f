<!-- A back that is the same on every card gives nothing away. -->
{% set color = "main" %}
<card version="1" drawn-for="63 x 88" theme="theme.toml" font="text" markup="yes" reminders="no" fill="frame">
  <box slot="ground" label="Glow" fill="main to main 35% on frame" gradient="out" bleed="yes" low-ink="none"/>
  <box slot="ground" label="Fans" shape="deco/fans" fill="trim 42% on main" bleed="yes"/>
  <box label="Border" x="3.6" y="3.6" right="3.6" bottom="3.6" stroke="frame" line="3.4" low-ink="none"/>
  <box label="Frame" x="2.8" y="2.8" right="2.8" bottom="2.8" shape="deco/frame-tall" fill="trim" low-ink="keep"/>
  <box label="Emblem" needs="no back and no runs on" width="50" height="50">
    <box shape="deco/lozenge" fill="frame" stroke="trim" line="0.6" drop-shadow="0.5" padding="1.6"><box shape="deco/lozenge" stroke="trim" line="0.15"/></box>
    <icon name="shape:deco/palm" y="6" height="15" color="trim"/>
    <icon name="shape:deco/palm" bottom="6" height="15" turn="180" color="trim"/>
    <box label="Title" height="10" shape="deco/stepped" fill="trim 45% to trim to trim 70% on black" stroke="frame" line="0.3" drop-shadow="0.4" padding="0.6 3">
      <text keywords="no" min-size="4" align="center" valign="middle" line-height="1" font="title" size="13" weight="bold" case="upper" spacing="14" color="frame">{{ deck }}</text>
    </box>
  </box>
  <box label="Text" needs="back or runs on" x="5.6" y="5.6" right="5.6" bottom="5.6" fill="paper" stroke="trim" line="0.3">
    <!-- the back text goes here -->
  </box>
</card>
