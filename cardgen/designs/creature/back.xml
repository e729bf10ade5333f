<!-- A back that is the same on every card gives nothing away. -->
{% set color = "main" %}
<card version="1" drawn-for="63 x 88" theme="theme.toml" font="text" markup="yes" reminders="no" fill="frame">
  <box slot="ground" label="Glow" fill="main 50% to main 75% on frame to frame" gradient="out" bleed="yes" low-ink="none"/>
  <box slot="ground" label="Whirl" shape="creature/vortex" fill="frame" opacity="45%" bleed="yes" low-ink="none"/>
  <box label="Frame" x="3.2" y="3.2" right="3.2" bottom="3.2" radius="2" stroke="trim" line="0.9"/>
  <box label="Emblem" needs="no back and no runs on" width="52" height="74">
    <circle width="42" height="42" fill="trim 35% to trim to trim 30% to trim 75% on black to trim 45%" gradient="135" stroke="frame" line="0.4" drop-shadow="0.7" padding="2.2">
      <circle fill="main 60% on frame to frame" gradient="out" padding="6"><icon name="shape:creature/claws" color="trim 50%"/></circle>
    </circle>
    <box label="Title" bottom="0" height="14" padding="0.6 4">
      <text keywords="no" min-size="4" align="center" valign="middle" line-height="1" font="title" size="26" weight="black" italic="yes" case="upper" color="trim 60%" outline="frame" outline-width="11" shadow="frame">{{ deck }}</text>
    </box>
  </box>
  <box label="Text" needs="back or runs on" x="5.6" y="5.6" right="5.6" bottom="5.6" radius="1.6" fill="paper" stroke="frame" drop-shadow="0.4">
    <!-- the back text goes here -->
  </box>
</card>
