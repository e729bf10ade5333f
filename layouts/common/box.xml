{# A tuck box. cardgen works out its panels, cut and folds from the cards that it holds. #}
{% import "common/parts.xml" as parts %}
{% set color = "night" %}
{% macro strip(length, depth, turn) %}
<box width="{{ length }}" height="{{ depth }}" turn="{{ turn }}" fill="orange 14%" radius="{{ [depth / 4, 2] | min }}" padding="{{ depth / 12 }} 3">
  <text size="{{ [depth * 1.7, 22] | min }}" weight="extrabold" color="{{ color }}" line-height="1">{{ title if title | length < depth * 9 }}</text>
</box>
{% endmacro %}
<card version="1" align="center" valign="middle" keywords="no">
  {% for panel in panels %}
  {% set edge = 2.5 if [panel.width, panel.height] | min > 16 else 1.2 %}
  {% set w, h = panel.width - 2 * edge, panel.height - 2 * edge %}
  <box x="{{ panel.x + edge }}" y="{{ panel.y + edge }}" width="{{ w }}" height="{{ h }}">
    {% if panel.name == "glue" %}
    <text width="{{ h - 6 }}" height="{{ w }}" turn="270" size="7" color="muted" line-height="1">{{ "Glue under the other half" if is_half else "Glue under the far side" }}</text>
    {% elif panel.name == "side" %}{{ strip(h, w, 90) }}
    {% elif panel.name == "top" %}{{ strip(w, h, 180) }}
    {% elif panel.name == "bottom" %}{{ strip(w, h, 0) }}
    {% elif panel.name == "front" %}
    {% set size = [w * 0.7, h * 0.48] | min %}{% set middle = 4 + h * 0.32 %}
    {{ parts.burst("orange", w / 2, middle, 2, w + h) }}
    {{ parts.marquee(color, w / 2, middle, size) }}
    <icon name="cards-playing" y="{{ middle - size * 0.28 }}" height="{{ size * 0.56 }}" color="gold"/>
    <box bottom="0" height="30%" fill="{{ color }}" radius="2" padding="1.5 2">
      <text size="{{ w * 0.38 }}" weight="extrabold" color="reverse" line-height="1">{{ title }}</text>
    </box>
    {% else %}
    <column fill="cream" stroke="faint" radius="2" padding="3" gap="1.5" justify="center">
      <text size="{{ w * 0.25 }}" weight="extrabold" color="{{ color }}" line-height="1.05">{{ title }}</text>
      <text size="10">
        {% if which %}<p weight="bold">Box {{ which }}</p>{% endif %}
        {% set most = 3 if h <= 70 else 6 if address else 12 %}
        {% for deck in holds[:most] %}<p>{{ deck }}</p>{% endfor %}
        {% if holds[most:] %}<p>and more</p>{% endif %}
      </text>
      {% if address and h > 80 and w > 40 and address | length < 100 %}<qr link="{{ address }}" height="24"/>{% endif %}
    </column>
    {% endif %}
  </box>
  {% endfor %}
  <polygon points="{{ cut }}" stroke="black" line="0.25"/>
  {% for fold in folds %}<line points="{{ fold }}" stroke="muted" line="0.2" dash="1.5"/>{% endfor %}
</card>
