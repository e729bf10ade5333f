<!-- A back that is the same on every card gives nothing away. -->
{% set color = "main" %}
<card version="1" drawn-for="63 x 88" theme="theme.toml" font="text" markup="yes" reminders="no" fill="frame">
  <box slot="ground" label="Ripples" shape="words/ripples" fill="main 38% on frame" bleed="yes" low-ink="none"/>
  <box label="Emblem" needs="no back and no runs on" width="48" height="48">
    <circle fill="frame" stroke="main" line="0.7"/>
    <icon name="shape:words/quote" y="7" height="9" color="main"/>
    <box label="Title" y="17" width="39" height="18"><text keywords="no" min-size="4" align="center" valign="middle" line-height="1" font="title" size="23" color="lettering">{{ deck }}</text></box>
  </box>
  <box label="Text" needs="back or runs on" x="4" y="4" right="4" bottom="4" fill="paper" stroke="main" line="0.5">
    <!-- the back text goes here -->
  </box>
</card>
