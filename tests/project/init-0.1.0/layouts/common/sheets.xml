{# Pieces that whole sheets share. #}

{% macro masthead(title, subtitle, icon, width, height=24) -%}
<box y="0" height="{{ height }}" fill="night" radius="3">
  {%- set count = (width / 4.5) | int %}
  {%- for n in range(1, count) %}{% for y in (1.5, height - 2.7) %}
  <circle x="{{ n * width / count - 0.6 }}" y="{{ y }}" width="1.2" height="1.2" fill="bulb"/>
  {%- endfor %}{% endfor %}
  <row padding="4 6" gap="4" valign="middle" color="reverse">
    <icon name="{{ icon }}" width="{{ height * 0.5 }}" color="gold"/>
    <text size="{{ [height * 1.15, 40] | min }}" weight="extrabold" line-height="1">{{ title }}</text>
    <text width="42" size="10" align="right">{{ subtitle }}</text>
  </row>
</box>
{%- endmacro %}

{% macro heading(icon, words, color="night") -%}
<p gap="3.6" size="14" weight="extrabold" color="{{ color }}" keep="yes"><icon name="{{ icon }}"/> {{ words }}</p>
{%- endmacro %}

{% macro ruling() %}<icon name="gavel" color="orange"/>{% endmacro %}

{% macro foot(words, edition) -%}
<row bottom="0" height="4" size="7.5" color="muted" valign="bottom">
  <text>{{ words }}</text><text width="auto">Edition {{ edition }}</text>
</row>
{%- endmacro %}

{# Marks at the very corners of what the margin setting allows. #}
{% macro corners(width, height) -%}
{% for x, across in ((0.3, 8), (width - 0.3, -8)) %}{% for y, down in ((0.3, 8), (height - 0.3, -8)) %}
<line line="0.6" points="{{ x + across }},{{ y }} {{ x }},{{ y }} {{ x }},{{ y + down }}"/>
{% endfor %}{% endfor %}
{%- endmacro %}

{% macro ruler(y, length=100) -%}
<box y="{{ y }}" width="{{ length + 10 }}" height="9" size="7" align="center">
  <line points="5,0 {{ length + 5 }},0" line="0.2"/>
  {%- for mm in range(length + 1) %}
  <line points="{{ mm + 5 }},0 {{ mm + 5 }},{{ 4 if mm % 10 == 0 else 2.8 if mm % 5 == 0 else 1.6 }}" line="0.15"/>
  {%- if mm % 10 == 0 %}<text x="{{ mm }}" y="4.6" width="10" height="4">{{ mm }}</text>{% endif %}
  {%- endfor %}
</box>
{%- endmacro %}

{# Two scales around the point (50%, y). The back's cross falls on both zeros when nothing drifts. #}
{% macro target(y) -%}
<box y="{{ y - 26 }}" width="52" height="52" size="6.5" align="center" valign="middle">
  <circle width="6" height="6" stroke="ink" line="0.2"/>
  {%- for mm in range(-10, 11) %}{% set long = 4.5 if mm % 5 == 0 else 2.6 %}{% set word = "%+d" % mm if mm else "0" %}
  <line points="{{ 26 + mm }},39 {{ 26 + mm }},{{ 39 + long }}" line="0.15"/>
  <line points="39,{{ 26 + mm }} {{ 39 + long }},{{ 26 + mm }}" line="0.15"/>
  {%- if mm % 5 == 0 %}
  <text x="{{ 23.5 + mm }}" y="44" width="5" height="3">{{ word | replace("-", "−") }}</text>
  <text x="44" y="{{ 24.5 + mm }}" width="5" height="3">{{ word | replace("-", "−") }}</text>
  {%- endif %}{% endfor %}
  <text x="14" y="47.5" width="24" height="4" size="8" weight="bold">offset_x</text>
  <text x="36" y="9.5" width="16" height="4" size="8" weight="bold">offset_y</text>
</box>
{%- endmacro %}

{% macro cross(y) -%}
<box y="{{ y - 26 }}" width="52" height="52">
  <line points="0,26 52,26" line="0.35" stroke="black"/><line points="26,0 26,52" line="0.35" stroke="black"/>
</box>
<text y="4" width="120" height="14" align="center" size="11" color="muted"><icon name="arrow-up-bold"/> Top of the back.<br/>Hold the sheet to the light, and read it from the front.</text>
{%- endmacro %}
