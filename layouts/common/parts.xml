{# Pieces that the bundled cards share. #}

{# The coloured strip that names a card's kind. #}
{% macro band(color, icon, title, aside="", height=8, size=10.5) -%}
<row y="0" height="{{ height }}" fill="{{ color }}" radius="2" padding="0 2.4" gap="1.8" color="reverse" valign="middle">
  <icon name="{{ icon }}" width="{{ height * 0.62 }}"/>
  <text size="{{ size }}" weight="bold" case="upper" spacing="9">{{ title }}</text>
  {% if aside %}<text width="auto" size="{{ size - 1 }}" weight="semibold">{{ aside }}</text>{% endif %}
</row>
{%- endmacro %}

{# Rays that spread from a point. It fills the box that it is put in. #}
{% macro burst(color, x, y, radius=2, reach=130) -%}
<box fill="{{ color }} 9%" radius="{{ radius }}" clip="yes">
  <polygon fill="{{ color }} 19%" points="
    {%- for ray in range(0, 360, 20) %}{{ x }},{{ y }} {% for edge in (ray, ray + 10) %}{{ (x + reach * cos(edge)) | round(1) }},{{ (y + reach * sin(edge)) | round(1) }} {% endfor %}{% endfor %}"/>
</box>
{%- endmacro %}

{# A disc ringed with marquee bulbs. #}
{% macro marquee(color, x, y, size) -%}
<circle x="{{ x - size / 2 }}" y="{{ y - size / 2 }}" width="{{ size }}" height="{{ size }}" fill="{{ color }}">
  {%- set ring, bulb = size * 0.445, size * 0.04 %}
  {%- for angle in range(0, 360, 18) %}
  <circle x="{{ (size - bulb) / 2 + ring * cos(angle) }}" y="{{ (size - bulb) / 2 + ring * sin(angle) }}" width="{{ bulb }}" height="{{ bulb }}" fill="bulb"/>
  {%- endfor %}
</circle>
{%- endmacro %}

{# The top of a card: its band over rays, with a marquee in the middle if size is given. #}
{% macro stage(color, icon, title, width, height, y, size) -%}
<box x="3" y="3" width="{{ width - 6 }}" height="{{ height }}">
  {{ burst(color, width / 2 - 3, y - 3) }}
  {% if size %}{{ marquee(color, width / 2 - 3, y - 3, size) }}{% endif %}
  {{ band(color, icon, title) }}
</box>
{%- endmacro %}

{# A back that is the same on every card. #}
{% macro back(color, icon, kind, game, width, height) -%}
{% set edge = 4 if width > 30 and height > 30 else 1.5 %}
{% set w, h = width - 2 * edge, height - 2 * edge %}{% set size = [w, h * 0.7] | min * 0.7 %}
<box x="{{ edge }}" y="{{ edge }}" width="{{ w }}" height="{{ h }}" align="center" valign="middle" weight="bold">
  {{ burst(color, w / 2, h / 2, 3, [w, h] | max) }}
  {{ marquee(color, w / 2, h / 2, size) }}
  <column width="{{ size * 0.7 }}" height="{{ size * 0.62 }}" color="reverse">
    <icon name="{{ icon }}" height="{{ '58%' if kind else '100%' }}"/>
    <text grow="1" size="11.5" line-height="1" case="upper" spacing="6">{{ kind }}</text>
  </column>
  {% if h > 35 and w > 30 %}<text x="2" right="2" bottom="1" height="{{ (h - size) / 2 - 2 if h < 60 else 12 }}" size="9" color="{{ color }}" case="upper" spacing="10">{{ game }}</text>{% endif %}
</box>
{%- endmacro %}

{# The code, and the ID that is typed in its place. They take the bottom 25 mm on the right. #}
{% macro code(label) -%}
{{ qr() }}<text x="5" right="25" bottom="3.6" height="3.2" size="7" weight="semibold" color="muted">{{ label }}</text>
{%- endmacro %}

{% macro qr() -%}
{% set side = 22.2 if low_ink else 24 %}{% set edge = 12.7 - side / 2 -%}
<qr right="{{ edge }}" bottom="{{ edge }}" width="{{ side }}" height="{{ side }}"/>
{%- endmacro %}
