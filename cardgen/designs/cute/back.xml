<!-- A back that is the same on every card gives nothing away. -->
{% set color = "main" %}
<card version="1" drawn-for="63 x 88" theme="theme.toml" font="text" markup="yes" reminders="no" fill="frame">
  <box slot="ground" label="Sprinkles" shape="cute/sprinkles" fill="main 55%" bleed="yes"/>
  <box label="Stitches" x="3.6" y="3.6" right="3.6" bottom="3.6" radius="4" stroke="white" line="0.9"/>
  <box label="Emblem" needs="no back and no runs on" width="50" height="56">
    <box y="0" width="44" height="44" shape="party/blob" fill="paper" drop-shadow="0.4" padding="4.4">
      <circle fill="main 30%" padding="5.4"><icon name="shape:cute/bunny" color="white" outline="main" outline-width="2.6"/></circle>
    </box>
    <box label="Title" y="37" height="12.6" radius="6.3" fill="main 88% on ink" stroke="paper" line="1" drop-shadow="0.35" padding="1.4 4">
      <text keywords="no" min-size="4" align="center" valign="middle" line-height="1" font="title" size="18" weight="semibold" color="lettering">{{ deck }}</text>
    </box>
  </box>
  <box label="Text" needs="back or runs on" x="4.6" y="4.6" right="4.6" bottom="4.6" shape="cute/scallops" fill="paper" stroke="edge" drop-shadow="0.3" padding="1">
    <!-- the back text goes here -->
  </box>
</card>
