<!-- A back that is the same on every card gives nothing away. -->
{% set color = "main" %}
<card version="1" drawn-for="63 x 88" theme="theme.toml" font="text" markup="yes" reminders="no" fill="frame">
  <box slot="ground" label="Glow" fill="main to frame" gradient="out" bleed="yes" low-ink="none"/>
  <box slot="ground" label="Texture" shape="quiz/marks" fill="main 70% on frame" bleed="yes"/>
  <box label="Frame" x="3.2" y="3.2" right="3.2" bottom="3.2" radius="3" stroke="trim" line="0.5"/>
  <box label="Emblem" needs="no back and no runs on" width="53" height="56">
    <circle y="0" width="42" height="42" fill="frame" stroke="trim" line="0.6" drop-shadow="0.6">
      <box x="1.6" y="1.6" right="1.6" bottom="1.6" shape="quiz/bulbs" fill="trim 50%"/>
      <circle width="31" height="31" fill="main" stroke="trim" line="0.4" clip="yes"><box shape="common/rays" fill="main 80% on black" low-ink="none"/></circle>
      <icon name="shape:quiz/mark" width="22" color="lettering" shadow="frame"/>
    </circle>
    <box label="Title" bottom="0" height="11" shape="quiz/lozenge" fill="frame" stroke="trim" line="0.5" drop-shadow="0.4" padding="0.6 6">
      <text keywords="no" min-size="4" align="center" valign="middle" line-height="1" font="title" size="14" color="lettering">{{ deck }}</text>
    </box>
  </box>
  <box label="Text" needs="back or runs on" x="5.6" y="14" right="5.6" bottom="5.6" radius="2" fill="paper" stroke="trim" line="0.5" drop-shadow="0.5" padding="3 0">
    <!-- the back text goes here -->
  </box>
  <circle label="Badge" needs="back or runs on" y="5.4" width="15" height="15" fill="frame" stroke="trim" line="0.4" drop-shadow="0.4">
    <box x="0.7" y="0.7" right="0.7" bottom="0.7" shape="quiz/bulbs" fill="trim 60%" low-ink="none"/>
    <icon name="lightbulb-on" width="8" color="trim"/>
  </circle>
</card>
