{# A tuck box. cardgen works out its panels, cut and folds from the cards that it holds. #}
{% set color = "main" %}
<card version="1" theme="lantern-bridge/cards-fantasy.toml" font="text" align="center" valign="middle" keywords="no">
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
      <box label="Ground" fill="main 70% on frame to main 22% on frame" gradient="out" low-ink="none"/>
      <box label="Texture" shape="fantasy/damask" fill="main 30% on black"/>
      <box label="Frame" x="3.2" y="3.2" right="3.2" bottom="3.2" stroke="trim" line="0.6" radius="1.2" low-ink="keep">
        <box x="1.1" y="1.1" right="1.1" bottom="1.1" stroke="trim" line="0.18"/>
        <box x="1.8" y="1.8" width="14" height="14" shape="fantasy/corner" fill="trim" low-ink="keep"/>
        <box right="1.8" y="1.8" width="14" height="14" shape="fantasy/corner" flip="across" fill="trim" low-ink="keep"/>
        <box x="1.8" bottom="1.8" width="14" height="14" shape="fantasy/corner" flip="down" fill="trim" low-ink="keep"/>
        <box right="1.8" bottom="1.8" width="14" height="14" shape="fantasy/corner" flip="both" fill="trim" low-ink="keep"/>
      </box>
      <box label="Emblem" width="48" height="56">
        <box y="-2" height="43" shape="fantasy/medallion" fill="trim" drop-shadow="0.3" low-ink="keep"/>
        <box y="8.5" width="22" height="22" shape="fantasy/rosette" fill="trim 45% to trim to trim 55% on black" drop-shadow="0.4">
          <circle width="16.4" height="16.4" fill="main to main 25% on black" gradient="out" stroke="trim 35% on black" line="0.3" padding="1.2"><icon name="candle" color="lettering"/></circle>
        </box>
        <box label="Title" bottom="4" height="9" shape="fantasy/plaque" fill="frame" stroke="trim" line="0.5" drop-shadow="0.4" padding="0.8 5.5">
          <text keywords="no" min-size="4" align="center" valign="middle" line-height="1" font="title" size="13" weight="bold" color="lettering">{{ title }}</text>
        </box>
      </box>
    </box>
    {% elif panel.name == "back" %}
    <box label="Back" drawn-for="63 x 88" clip="yes">
      <box label="Ground" fill="main 70% on frame to main 22% on frame" gradient="out" low-ink="none"/>
      <box label="Texture" shape="fantasy/damask" fill="main 30% on black"/>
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
      <box label="Ground" fill="main 70% on frame to main 22% on frame" gradient="out" low-ink="none"/>
      <box label="Texture" shape="fantasy/damask" fill="main 30% on black"/>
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
