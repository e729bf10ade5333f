{# A sheet's masthead, with a code for the site if there is one. #}
{% import "common/sheets.xml" as sheets %}

{# A designer's own masthead may take no address. The code then goes beside it. #}
{% macro with_code(title, subtitle, icon, width, height, address) -%}
{% if "address" in sheets.masthead.arguments -%}
{{ sheets.masthead(title, subtitle, icon, width, height, address) }}
{%- elif address -%}
{% set side = [height, 30] | min -%}
<box x="0" y="0" width="{{ width - side - 2 }}" height="{{ height }}">{{ sheets.masthead(title, subtitle, icon, width - side - 2, height) }}</box>
<qr link="{{ address }}" right="0" y="{{ (height - side) / 2 }}" width="{{ side }}" height="{{ side }}"/>
{%- else -%}
{{ sheets.masthead(title, subtitle, icon, width, height) }}
{%- endif %}
{%- endmacro %}
