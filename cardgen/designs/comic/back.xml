<!-- A back that is the same on every card gives nothing away. -->
{% set color = "main" %}
<card version="1" drawn-for="63 x 88" theme="theme.toml" font="text" markup="yes" reminders="no" fill="main">
  <box slot="ground" needs="box" fill="main" low-ink="none"/>
  <box slot="ground" label="Rays" shape="common/rays" fill="main 65%" bleed="yes" low-ink="none"/>
  <box slot="ground" label="Dots" shape="common/fine-dots" fill="main 70% on ink" bleed="yes"/>
  <box label="Margin" stroke="frame" line="6" low-ink="none"/>
  <box label="Frame" x="3" y="3" right="3" bottom="3" stroke="ink" line="0.7"/>
  <box label="Emblem" needs="no back and no runs on" width="55" height="60">
    <box shape="comic/blast" fill="flash" stroke="ink" line="0.6" drop-shadow="0.7" padding="5.4 4.8"><box shape="comic/blast" fill="trim" stroke="ink" line="0.5"/></box>
    <box label="Title" width="37" height="20" turn="-9">
      <text keywords="no" min-size="4" align="center" valign="middle" line-height="1" font="title" size="28" case="upper" color="lettering" outline="ink" outline-width="9" shadow="ink">{{ deck }}</text>
    </box>
  </box>
  <box label="Text" needs="back or runs on" x="5.6" y="5.6" right="5.6" bottom="5.6" radius="3" fill="paper" stroke="ink" line="0.55" drop-shadow="0.5">
    <!-- the back text goes here -->
  </box>
</card>
