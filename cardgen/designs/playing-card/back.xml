<!-- A back that is the same on every card gives nothing away. -->
{% set color = "main" %}
<card version="1" drawn-for="63 x 88" theme="theme.toml" font="text" markup="yes" reminders="no" fill="paper">
  <box slot="ground" label="Ground" x="3.4" y="3.4" right="3.4" bottom="3.4" radius="2" fill="frame" clip="yes"><box shape="playing/lattice" fill="frame 55% on paper"/></box>
  <box label="Border" x="5" y="5" right="5" bottom="5" radius="1" stroke="frame" line="2.6" low-ink="none"/>
  <box label="Frame" x="5" y="5" right="5" bottom="5" radius="1" stroke="paper" line="0.35" dash="0.5">
    <box x="1.2" y="1.2" right="1.2" bottom="1.2" stroke="paper" line="0.25"/>
  </box>
  <box label="Emblem" needs="no back and no runs on" width="44" height="72">
    <circle y="0" width="30" height="30" fill="frame" stroke="paper" line="0.35" padding="0.8"><box shape="fantasy/medallion" fill="paper"/><icon name="shape:playing/spade" width="7.4" color="paper"/></circle>
    <circle bottom="0" width="30" height="30" turn="180" fill="frame" stroke="paper" line="0.35" padding="0.8"><box shape="fantasy/medallion" fill="paper"/><icon name="shape:playing/spade" width="7.4" color="paper"/></circle>
    <circle x="0" width="10" height="10" fill="frame" stroke="paper" line="0.3" padding="2"><icon name="shape:playing/diamond" color="paper"/></circle>
    <circle right="0" width="10" height="10" fill="frame" stroke="paper" line="0.3" padding="2"><icon name="shape:playing/diamond" color="paper"/></circle>
    <circle width="19" height="19" fill="frame" stroke="paper" line="0.35" padding="0.7"><box shape="playing/rosette" fill="paper"/></circle>
    <box label="Title" needs="box" height="11" shape="fantasy/plaque" fill="paper" stroke="frame" line="0.4" padding="0.6 5"><text keywords="no" min-size="4" align="center" valign="middle" line-height="1" font="title" size="14">{{ deck }}</text></box>
  </box>
  <box label="Text" needs="back or runs on" x="6.6" y="6.6" right="6.6" bottom="6.6" fill="paper">
    <!-- the back text goes here -->
  </box>
</card>
