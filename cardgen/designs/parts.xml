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

[# A panel with an icon: for the cards without art, if some have it. #]
[% macro emblem(s, place, icon, padding) -%]
[% if s.art %][[ s.if_blank(s.art) ]][% endif %]<box [[ place ]] fill="{{ color }} 20%" padding="[[ padding | round(1) ]]">
    <icon [[ s.field(s.icon) if s.icon else 'name="' ~ icon ~ '"' ]] color="{{ color }}"/>
  </box>[[ "{% endif %}" if s.art ]]
[%- endmacro %]
