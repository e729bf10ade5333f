<!-- A back with no answer on it is the same on every card. -->
{% set color = card_color or "main" %}
<card version="1" drawn-for="63 x 88" theme="theme.toml" font="text" markup="yes" reminders="no" fill="frame">
  <box slot="ground" label="Glow" fill="main to frame" gradient="out" bleed="yes" low-ink="none"/>
  <box slot="ground" label="Rays" shape="common/rays" fill="white" opacity="7%" bleed="yes" low-ink="none"/>
  <box label="Emblem" needs="no back and no runs on" width="53" height="60">
    <circle y="0" width="42" height="42" fill="frame" stroke="trim" line="0.6" drop-shadow="0.6">
      <box x="1.6" y="1.6" right="1.6" bottom="1.6" shape="quiz/bulbs" fill="trim 50%"/>
      <circle width="31" height="31" fill="main" stroke="trim" line="0.4"/>
      <icon name="shape:quiz/mark" width="22" color="lettering" shadow="frame"/>
    </circle>
    <box label="Title" bottom="0" height="14"><text keywords="no" min-size="4" align="center" valign="middle" line-height="1" font="title" size="21" color="lettering" shadow="frame">{{ deck }}</text></box>
  </box>
  <box label="Band" needs="back" fill="{{ color }}" bleed="yes" clip="yes">
    <box x="-100" width="222.4" y="-100" height="222.4" shape="common/rays" fill="white" opacity="13%" low-ink="none"/>
  </box>
  <circle label="Badge" needs="back" x="4.2" y="4" width="14" height="14" fill="frame" stroke="trim" line="0.4" drop-shadow="0.4">
    <box x="0.7" y="0.7" right="0.7" bottom="0.7" shape="quiz/bulbs" fill="trim 60%" low-ink="none"/>
    <icon name="lightbulb-on" width="8" color="trim"/>
  </circle>
  <text slot="back heading" needs="back" x="20.6" y="4.4" right="4" height="13.2" font="title" size="18" min-size="4" color="lettering" shadow="{{ color }} 40% on frame" valign="middle" line-height="1.02"/>
  <box label="Text" needs="back" x="3.6" y="20" right="3.6" bottom="3.6" radius="3" fill="frame" color="lettering" stroke="trim" line="0.5" drop-shadow="0.5">
    <!-- the back text goes here -->
  </box>
  <box label="Text" needs="no back and runs on" x="4" y="4" right="4" bottom="4" radius="2" fill="paper">
    <!-- the back text goes here -->
  </box>
</card>
