<!-- A back that is the same on every card gives nothing away. -->
{% set color = "main" %}
<card version="1" drawn-for="63 x 88" theme="theme.toml" font="text" markup="yes" reminders="no" fill="main">
  <box slot="ground" needs="box" fill="main" low-ink="none"/>
  <box slot="ground" label="Sprinkles" shape="cute/sprinkles" fill="frame" bleed="yes"/>
  <box label="Border" x="1" y="1" right="1" bottom="1" radius="6" stroke="main" line="8" low-ink="none"/>
  <box label="Stitches" x="3.8" y="3.8" right="3.8" bottom="3.8" radius="4" stroke="paper" line="0.7" dash="2"/>
  <box label="Emblem" needs="no back and no runs on" width="50" height="54">
    <box y="0" width="46" height="46" shape="party/blob" fill="trim" stroke="ink" line="0.7" drop-shadow="0.5" padding="4.6">
      <circle fill="frame" stroke="ink" line="0.5" padding="5.4"><icon name="shape:cute/bunny" color="white" outline="ink" outline-width="4.4"/></circle>
    </box>
    <box label="Title" y="38" height="13" radius="6.5" fill="paper" stroke="ink" line="0.6" drop-shadow="0.4" padding="1.6 4">
      <text keywords="no" min-size="4" align="center" valign="middle" line-height="1" font="title" size="20" weight="semibold">{{ deck }}</text>
    </box>
  </box>
  <box label="Text" needs="back or runs on" x="5.4" y="5.4" right="5.4" bottom="5.4" radius="4.4" fill="paper" stroke="ink" line="0.55" drop-shadow="0.35">
    <!-- the back text goes here -->
  </box>
</card>
