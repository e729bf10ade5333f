[% macro head(usual, rule="") -%]
<!-- Lengths are millimetres, and text sizes are points. -->
{% set color = [[ rule or 'card_color or "' ~ usual ~ '"' ]] %}
[%- endmacro %]

[# The name, or else the deck's. #]
[% macro title(s, style) -%]
[% if s.name %]<text [[ s.field(s.name) ]] [[ style ]]/>[% else %]<text [[ style ]]>{{ deck }}</text>[% endif %]
[%- endmacro %]

[% macro code(s, edge=1.5) -%]
<qr right="[[ edge ]]" bottom="[[ edge ]]" width="22.2" height="22.2"/>
[%- endmacro %]

[# Not its number, or one new row would change every card. #]
[% macro mark(s) -%]
[[ "{{ label }}" if s.has_code else s.in_a_line([s.id]) if s.id else "{{ deck }}" ]]
[%- endmacro %]
