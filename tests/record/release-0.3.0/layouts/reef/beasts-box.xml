{# A tuck box. cardgen works out its panels, cut and folds from the cards that it holds. #}
{% set color = "main" %}
<card version="1" theme="reef/beasts-retro.toml" font="text" align="center" valign="middle" keywords="no">
  {% for panel in panels if panel.name != "glue" %}
  <box x="{{ panel.x - 0.8 }}" y="{{ panel.y - 0.8 }}" width="{{ panel.width + 1.6 }}" height="{{ panel.height + 1.6 }}" fill="frame" low-ink="none"/>
  {% endfor %}
  {% for panel in panels %}
  {% set is_upright = panel.name in ("glue", "side") %}
  {% set length, depth = (panel.height, panel.width) if is_upright else (panel.width, panel.height) %}
  <box x="{{ panel.x }}" y="{{ panel.y }}" width="{{ panel.width }}" height="{{ panel.height }}">
    {% if panel.name == "glue" %}
    <text width="{{ length - 10 }}" height="{{ depth - 2 }}" turn="270" font="" size="7" color="muted" line-height="1">{{ "Glue under the other half" if is_half else "Glue under the far side" }}</text>
    {% elif panel.name == "front" %}
    <box label="Front" drawn-for="63 x 88" clip="yes">
      <box fill="main" low-ink="none"/>
      <box label="Rays" shape="common/rays" fill="main 78% on ink" low-ink="none"/>
      <box label="Rainbow" x="3.6" y="3.6" right="3.6" bottom="3.6" radius="9" stroke="frame" line="1.3">
        <box x="1.3" y="1.3" right="1.3" bottom="1.3" radius="7.7" stroke="trim" line="1.35"/>
        <box x="2.6" y="2.6" right="2.6" bottom="2.6" radius="6.4" stroke="stripe" line="1.35"/>
      </box>
      <box label="Emblem" width="48" height="42">
        <circle fill="ink" stroke="frame" line="0.9" padding="1.6"><box shape="retro/sun" fill="trim 70% to trim to stripe"/></circle>
        <box label="Title" y="9" height="13">
          <text keywords="no" min-size="4" align="center" valign="middle" line-height="1" font="title" size="20" color="lettering" outline="ink" outline-width="10" shadow="ink">{{ title }}</text>
        </box>
      </box>
    </box>
    {% elif panel.name == "back" %}
    <box label="Back" drawn-for="63 x 88" clip="yes">
      <box fill="main" low-ink="none"/>
      <box label="Rays" shape="common/rays" fill="main 78% on ink" low-ink="none"/>
      <column x="8" right="8" height="{{ 70 if address else 22 + 4.4 * holds[:8] | length }}" fill="paper" stroke="trim" line="0.6" radius="2" drop-shadow="0.5" padding="3" gap="1.5" justify="center" min-size="5">
        <text font="title" size="15" weight="bold" line-height="1.05">{{ title }}</text>
        <text size="10">
          {% if which %}<p weight="bold">Box {{ which }}</p>{% endif %}
          {% for held in holds[:7] if held != title %}<p>{{ held }}</p>{% endfor %}
          {% if holds[7:] %}<p>and more</p>{% endif %}
        </text>
        {% if address and panel.height > 80 and panel.width > 50 and address | length < 100 %}<qr link="{{ address }}" height="24mm"/>{% endif %}
      </column>
    </box>
    {% else %}
    <box label="Side" width="{{ length }}" height="{{ depth }}" turn="{{ {'side': 90, 'top': 180}.get(panel.name, 0) }}">
      <box fill="main" low-ink="none"/>
      <box label="Rays" shape="common/rays" fill="main 78% on ink" low-ink="none"/>
      <box x="4" right="4" height="{{ [depth - 2.4, 14] | min }}" fill="paper" stroke="trim" line="0.4" radius="1.2" padding="0.4 2">
        <text font="title" size="{{ [depth * 1.3, 18] | min }}" min-size="4" weight="bold" line-height="1">{{ title if title | length < length * 0.6 }}</text>
      </box>
    </box>
    {% endif %}
  </box>
  {% endfor %}
  <polygon points="{{ cut }}" stroke="#77748a" line="0.25"/>
  {% for fold in folds %}<line points="{{ fold }}" stroke="#9a98a8" line="0.2" dash="1.5"/>{% endfor %}
</card>
