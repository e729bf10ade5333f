<!-- A back that is the same on every card gives nothing away. -->
{% set color = "main" %}
<card version="1" drawn-for="63 x 88" theme="theme.toml" font="text" markup="yes" reminders="no" fill="frame">
  <box slot="ground" label="Wood" shape="harvest/wood" fill="frame 72% on black" bleed="yes"/>
  <box label="Cloth" x="3.8" y="3.8" right="3.8" bottom="3.8" radius="1.6" fill="main" stroke="paper" line="0.7" drop-shadow="0.4" clip="yes">
    <box shape="common/linen" fill="main 82% on black"/>
    <box label="Stitches" x="2" y="2" right="2" bottom="2" radius="1" stroke="trim" line="0.3" dash="1.4"/>
  </box>
  <box label="Emblem" needs="no back and no runs on" width="56" height="58">
    <box y="0" width="48" height="48" shape="harvest/laurel" fill="trim" drop-shadow="0.35"/>
    <circle y="8" width="31" height="31" fill="sky to paper" stroke="paper" line="0.9" drop-shadow="0.4" clip="yes">
      <box shape="common/rays" fill="white" opacity="30%" low-ink="none"/>
      <box bottom="0" height="12" shape="harvest/hill" fill="field"/>
      <icon name="shape:harvest/sheaf" width="22" color="trim 70% on ink" outline="paper" outline-width="2.5"/>
    </circle>
    <box y="43.4" height="8" shape="harvest/ribbon-ends" fill="paper 70% on frame" drop-shadow="0.3"/>
    <box label="Title" x="5" y="44.6" right="5" height="10.6" shape="harvest/ribbon" fill="paper" stroke="trim" line="0.3" drop-shadow="0.45" padding="1 2">
      <text keywords="no" min-size="4" align="center" valign="middle" line-height="1" font="title" size="16">{{ deck }}</text>
    </box>
  </box>
  <box label="Text" needs="back or runs on" x="6.6" y="6.6" right="6.6" bottom="6.6" shape="harvest/deckle" fill="paper" stroke="edge" drop-shadow="0.4">
    <!-- the back text goes here -->
  </box>
</card>
