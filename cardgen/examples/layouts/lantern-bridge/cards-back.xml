{{ only_for("cards") }}
<!-- Each starter deck's back has the colour of most of its cards, so that the two are easy to sort. -->
{% set color = deck_color or "main" %}
<card version="1" drawn-for="63 x 88" theme="lantern-bridge/cards-fantasy.toml" font="text" markup="yes" reminders="no" fill="frame">
  <box label="Ground" fill="{{ color }} 70% on frame to {{ color }} 22% on frame" gradient="out" bleed="yes" low-ink="none"/>
  <box label="Texture" shape="fantasy/damask" fill="{{ color }} 30% on black" bleed="yes"/>
  <box label="Frame" x="3.2" y="3.2" right="3.2" bottom="3.2" stroke="trim" line="0.6" radius="1.2" low-ink="keep">
    <box x="1.1" y="1.1" right="1.1" bottom="1.1" stroke="trim" line="0.18"/>
    <box x="1.8" y="1.8" width="14" height="14" shape="fantasy/corner" fill="trim" low-ink="keep"/>
    <box right="1.8" y="1.8" width="14" height="14" shape="fantasy/corner" flip="across" fill="trim" low-ink="keep"/>
    <box x="1.8" bottom="1.8" width="14" height="14" shape="fantasy/corner" flip="down" fill="trim" low-ink="keep"/>
    <box right="1.8" bottom="1.8" width="14" height="14" shape="fantasy/corner" flip="both" fill="trim" low-ink="keep"/>
  </box>
  {% if not runs_on %}<box label="Emblem" width="48" height="56">
    <box y="-2" height="43" shape="fantasy/medallion" fill="trim" drop-shadow="0.3" low-ink="keep"/>
    <box y="8.5" width="22" height="22" shape="fantasy/rosette" fill="trim 45% to trim to trim 55% on black" drop-shadow="0.4">
      <circle width="16.4" height="16.4" fill="{{ color }} to {{ color }} 25% on black" gradient="out" stroke="trim 35% on black" line="0.3" padding="1.2"><icon name="candle" color="lettering"/></circle>
    </box>
    <box label="Title" bottom="4" height="9" shape="fantasy/plaque" fill="frame" stroke="trim" line="0.5" drop-shadow="0.4" padding="0.8 5.5">
      <text keywords="no" min-size="4" align="center" valign="middle" line-height="1" font="title" size="13" weight="bold" color="lettering">{{ deck }}</text>
    </box>
  </box>{% endif %}
  {% if runs_on %}<box label="Text" x="6" y="6" right="6" bottom="6" shape="fantasy/notched" fill="paper" stroke="trim" line="0.5" drop-shadow="0.4">
    <column x="3.5" y="4" right="3.5" bottom="4" gap="1.5" font="text" weight="regular" case="normal" spacing="0" size="9" min-size="4.5">
      {% if runs_on %}<text continue="body" grow="2"/>{% endif %}
    </column>
  </box>{% endif %}
</card>
