<!-- A back that is the same on every card gives nothing away. -->
{% set color = "main" %}
<card version="1" drawn-for="63 x 88" theme="theme.toml" font="text" markup="yes" reminders="no" fill="frame">
  <box slot="ground" label="Wood" shape="harvest/wood" fill="frame 68% on black" bleed="yes"/>
  <box label="Cloth" x="3.4" y="3.4" right="3.4" bottom="3.4" radius="1.6" fill="main to main 70% on ink" gradient="out" stroke="trim" line="0.5" clip="yes">
    <box shape="common/linen" fill="main 70% on ink"/>
    <box label="Rule" x="1.6" y="1.6" right="1.6" bottom="1.6" shape="fantasy/notched" stroke="trim" line="0.2"/>
  </box>
  <box label="Emblem" needs="no back and no runs on" width="50" height="64">
    <box y="0" width="46" height="46" shape="harvest/wreath" fill="trim" low-ink="keep"/>
    <circle y="8" width="30" height="30" fill="paper to paper to paper 70% on trim" gradient="out" stroke="trim" line="0.7" drop-shadow="0.4" padding="1.2">
      <circle stroke="main" line="0.2" padding="2.4"><icon name="shape:harvest/sheaf" color="main"/></circle>
    </circle>
    <box y="48.4" height="7.4" shape="harvest/ribbon-ends" fill="trim 80% on ink" low-ink="none"/>
    <box label="Title" x="4.4" y="49.4" right="4.4" height="10.6" shape="harvest/ribbon" fill="paper" stroke="trim" line="0.3" drop-shadow="0.45" padding="1.2 2">
      <text keywords="no" min-size="4" align="center" valign="middle" line-height="1" font="title" size="17">{{ deck }}</text>
    </box>
  </box>
  <box label="Text" needs="back or runs on" x="6.6" y="6.6" right="6.6" bottom="6.6" shape="harvest/deckle" fill="paper" stroke="edge" drop-shadow="0.4">
    <!-- the back text goes here -->
  </box>
</card>
