{{ only_for("cards") }}
<!-- Lengths are millimetres, and text sizes are points. Colours and fonts are named in the theme. -->
{% set color = card_color or "main" %}
<card version="1" drawn-for="63 x 88" theme="reef/beasts-retro.toml" font="text" markup="yes" reminders="no" fill="frame">
  <box label="Grain" shape="common/grain" fill="frame 85% on ink" bleed="yes"/>
  <column x="4" y="3.6" right="4" bottom="10.4" gap="0.9">
    <box label="Title" height="10" padding="0 1">
      <text font="title" size="17" min-size="5" shadow="trim" align="center" valign="middle" line-height="0.95" field="Name"/>
    </box>
    <box label="Picture" grow="4.3">
      <box label="Rainbow" bottom="-3" shape="retro/arch" fill="{{ color }}">
        <box x="1.4" y="1.4" right="1.4" shape="retro/arch" fill="stripe"/>
        <box x="2.8" y="2.8" right="2.8" shape="retro/arch" fill="trim"/>
        <box label="Window" x="4.2" y="4.2" right="4.2" shape="retro/arch" fill="{{ color }} 40% on ink" clip="yes">
          <box label="Scene">
            <box label="Rays" shape="common/rays" fill="{{ color }} 65% on ink" low-ink="none"/>
            <box label="Sun" y="5%" bottom="3%" shape="retro/sun" fill="trim 70% to trim to stripe"/>
            <icon name="{{ card_icon or "shape:retro/flower" }}" y="19%" bottom="17%" color="ink" outline="paper" outline-width="2.8"/>
          </box>
        </box>
      </box>
    </box>
    <box label="Type" height="5" radius="2.5" fill="ink" padding="0.3 2.4">
      <text size="7.5" min-size="4" weight="bold" case="upper" spacing="16" color="lettering" align="center" valign="middle" line-height="1"><field name="Kind"/></text>
    </box>
    <grid label="Stats" row-height="4.6" gap="1" justify="center" columns="3">
      {% if card["Range"] | string %}<row radius="2.3" fill="paper" stroke="ink" line="0.3" padding="0 1.6" gap="0.4" valign="middle" line-height="0.9">
        <text min-size="4" size="7" weight="semibold">{{ heading_of("Range") }}</text>
        <text width="auto" min-size="5" font="title" size="9" field="Range"/>
      </row>{% endif %}
    </grid>
    <box label="Text" grow="2.1" max-grow="9">
      <text flow="body" beside-code="yes" reminders="yes" x="1" y="0.4" right="1" bottom="1.4" size="11" weight="semibold" align="center" valign="middle" line-height="1.14"><field name="Text"/></text>
      <qr right="0" bottom="0.8" width="22.2mm" height="22.2mm"/>
    </box>
  </column>
  <box label="Stripe" bottom="7.6" height="1.4" fill="trim" bleed="yes"/>
  <box label="Stripe" bottom="6.2" height="1.4" fill="stripe" bleed="yes"/>
  <box label="Band" bottom="0" height="6.2" fill="{{ color }}" bleed="yes"/>
  <box x="9" right="9" bottom="3" height="2.6"><text size="6" min-size="4" weight="bold" case="upper" spacing="8" color="lettering" keywords="no" align="center" valign="middle" line-height="1">{{ label }}</text></box>
  {% if card["Points"] | string %}<box label="Points" right="2.8" y="13.4" width="12.6" height="12.6" shape="cute/star" fill="trim" stroke="ink" line="0.45">
    <text x="3" y="1.2" right="3" font="title" size="14" align="center" valign="middle" line-height="1" field="Points"/>
  </box>{% endif %}
</card>
