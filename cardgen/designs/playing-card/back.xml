<!-- A back that is the same on every card gives nothing away. -->
{% set color = "main" %}
<card version="1" drawn-for="63 x 88" theme="theme.toml" font="text" markup="yes" reminders="no" fill="paper">
  <box slot="ground" label="Ground" x="3.4" y="3.4" right="3.4" bottom="3.4" radius="2" fill="frame" clip="yes"><box shape="playing/lattice" fill="frame 80% on paper"/></box>
  <box label="Border" x="5" y="5" right="5" bottom="5" radius="1" stroke="frame" line="2.6" low-ink="none"/>
  <box label="Frame" x="5" y="5" right="5" bottom="5" radius="1" stroke="paper" line="0.35" dash="0.5">
    <box x="1.2" y="1.2" right="1.2" bottom="1.2" stroke="paper" line="0.25"/>
  </box>
  <box label="Emblem" needs="no back and no runs on" x="7" y="7" right="7" bottom="7">
    <box shape="playing/scrolls" fill="scrolls"/>
    <circle width="20" height="20" fill="frame" stroke="scrolls" line="0.4" padding="0.9"><box shape="playing/rosette" fill="scrolls"/></circle>
    <box width="6.4" height="6.4" shape="fantasy/compass" fill="scrolls"/>
    <box label="Title" needs="box" height="11" shape="fantasy/plaque" fill="paper" stroke="frame" line="0.4" padding="0.6 5"><text keywords="no" min-size="4" align="center" valign="middle" line-height="1" font="title" size="14">{{ deck }}</text></box>
  </box>
  <box label="Text" needs="back or runs on" x="6.6" y="6.6" right="6.6" bottom="6.6" fill="paper">
    <!-- the back text goes here -->
  </box>
</card>
