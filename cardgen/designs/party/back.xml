<!-- A back that is the same on every card gives nothing away. -->
{% set color = "main" %}
<card version="1" drawn-for="63 x 88" theme="theme.toml" font="text" markup="yes" reminders="no" fill="frame">
  <box slot="ground" label="Rays" shape="common/rays" fill="main 25% on frame" bleed="yes" low-ink="none"/>
  <box slot="ground" label="Confetti" shape="party/confetti" fill="trim" bleed="yes"/>
  <box slot="ground" label="Confetti" shape="party/more-confetti" fill="splash" bleed="yes"/>
  <box label="Emblem" needs="no back and no runs on" width="56" height="56">
    <box shape="party/blob" fill="main" stroke="paper" line="1.2" drop-shadow="0.8"/>
    <icon name="shape:party/popper" y="7" height="15" color="trim"/>
    <box label="Title" y="21" width="44" height="21" turn="-6">
      <text keywords="no" min-size="4" align="center" valign="middle" line-height="1" font="title" size="34" case="upper" color="paper" outline="frame" outline-width="8" shadow="frame">{{ deck }}</text>
    </box>
  </box>
  <box label="Text" needs="back or runs on" x="5" y="5" right="5" bottom="5" radius="5" fill="paper" stroke="main" line="1" drop-shadow="0.6">
    <!-- the back text goes here -->
  </box>
</card>
