{{ only_for("cards") }}
<!-- Lengths are millimetres, and text sizes are points. Colours and fonts are named in the theme. -->
{% set color = card_color or "main" %}
<card version="1" drawn-for="63 x 88" theme="lantern-bridge/cards-fantasy.toml" font="text" markup="yes" reminders="no" fill="frame">
  <box label="Frame" x="2.3" y="2.3" right="2.3" bottom="2.3" radius="1.8" fill="trim 70% on frame to trim 30% on frame" stroke="trim" line="0.45" clip="yes">
    <box label="Texture" shape="fantasy/damask" fill="trim 40% on black"/>
    <box label="Bevel" x="0.35" y="0.35" right="0.35" bottom="0.35" radius="1.45" stroke="trim 40% on black" line="0.3" low-ink="none"/>
  </box>
  <column x="5" y="11" right="5" bottom="7.4" gap="0.8">
    <box label="Picture" grow="3.6">
      <box label="Window" bottom="-3" shape="fantasy/notched" fill="frame" stroke="trim" line="0.6" drop-shadow="0.4" clip="yes">
        <box label="Scene">
          <box label="Glow" fill="{{ color }} to {{ color }} 70% on black to {{ color }} 20% on black" gradient="out" low-ink="none"/>
          <box label="Medallion" y="1" bottom="2" shape="fantasy/medallion" fill="trim 55% on {{ color }}" low-ink="none"/>
          <icon name="{{ card_icon or "shape:fantasy/compass" }}" y="24%" bottom="26%" color="emblem" outline="{{ color }} 25% on black" outline-width="0.6"/>
        </box>
      </box>
    </box>
    <box label="Type" height="5.2">
      <box label="Flourish" x="-1.4" y="0.3" right="-1.4" bottom="0.3" shape="fantasy/wings" fill="trim 45% to trim to trim 55% on black" drop-shadow="0.2" low-ink="keep"/>
      <box x="8.6" right="8.6" shape="fantasy/plaque" fill="{{ color }} 35% on frame" stroke="trim" line="0.4" drop-shadow="0.3" padding="0.3 2.6">
        <text font="title" size="7" min-size="4" weight="bold" color="lettering" align="center" valign="middle" line-height="1"><field name="Faction"/> · <field name="Type"/></text>
      </box>
    </box>
    <box label="Text" grow="2.3" max-grow="9" shape="fantasy/notched" fill="paper to paper to paper 72% on trim" gradient="out" stroke="trim 60% on black" line="0.35" drop-shadow="0.4">
      <box label="Grain" x="1" y="1" right="1" bottom="1" shape="common/grain" fill="paper 70% on trim"/>
      <box label="Border" x="0.8" y="0.8" right="0.8" bottom="0.8" shape="fantasy/notched" stroke="trim" line="0.15"/>
      <text flow="body" beside-code="yes" reminders="yes" x="3" y="1.8" right="3" bottom="4" size="10" align="center" valign="middle" line-height="1.06">
        <p gap="1.2"><field name="Text"/></p>
        <hr/>
        <p gap="1.2"><i><field name="Flavor"/></i></p>
      </text>
    </box>
  </column>
  <box label="Title" x="3.8" y="4.4" right="3.8" height="9" shape="fantasy/plaque" fill="paper 30% to paper to paper 70% on trim" stroke="trim" line="0.5" drop-shadow="0.45">
    <text x="12" y="0.8" right="4.6" bottom="0.8" font="title" size="12.5" min-size="4" weight="extrabold" align="center" valign="middle" line-height="0.95" field="Name"/>
  </box>
  {% if card["Cost"] | string %}<box label="Cost" x="3.3" y="3.1" width="11.6" height="11.6" shape="fantasy/rosette" fill="trim 45% to trim to trim 55% on black" stroke="trim 40% on black" line="0.15" drop-shadow="0.45">
    <circle width="8.4" height="8.4" fill="{{ color }} to {{ color }} 25% on black" gradient="out" stroke="trim 35% on black" line="0.3">
      <text size="18" weight="bold" color="lettering" align="center" valign="middle" line-height="1" field="Cost"/>
    </circle>
  </box>{% endif %}
  <box x="19" right="19" bottom="3.3" height="3.4"><text font="title" size="5.5" min-size="4" weight="bold" color="lettering" keywords="no" align="center" valign="middle" line-height="1">{{ deck }}</text></box>
</card>
