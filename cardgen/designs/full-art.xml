[% import "parts.xml" as parts %]
[% set cost, kinds, stats = s.take("cost"), s.take_kinds(), s.take_stats(3, 4, 9) %]
[% set body = 24 if s.has_rest else 0 %]
[% set body = [body, s.code_height - 1] | max if s.has_code else body %]
[% set top = 88 - 4.5 - body - 10 - (4 if kinds else 0) %]
[[ parts.head("purple") ]]
<card version="1" fill="{{ color }}" markup="yes" reminders="no">
[% if s.lacks_art %]
[% set side = [top - 10, 38] | min %]
  [[ s.if_blank(s.art) if s.art ]]<circle y="[[ (top + 2 - side) / 2 ]]" width="[[ side ]]" height="[[ side ]]" fill="{{ color }} 75%" stroke="{{ color }} 45%" line="0.6" padding="[[ (side / 6) | round(1) ]]">
    <icon [[ s.field(s.icon) if s.icon else 'name="creation"' ]] color="reverse"/>
  </circle>[[ "{% endif %}" if s.art ]]
[% endif %]
[% if s.art %]
  <image [[ s.field(s.art) ]] fit="cover" focus="50% 35%" bleed="yes" placeholder="yes"/>
[% endif %]
  <box x="3" y="[[ top ]]" width="57" height="[[ 85 - top ]]" fill="night" radius="2.5" opacity="88%"/>
  <box x="21.5" y="[[ top - 0.5 ]]" width="20" height="1" fill="gold" radius="0.5"/>
  <box x="5" y="[[ top + 1.2 ]]" width="53" height="8.5">
    [[ parts.title(s, 'size="17" weight="extrabold" color="reverse" align="center" valign="middle" line-height="0.95"') ]]
  </box>
[% if kinds %]
  <box x="5" y="[[ top + 9.7 ]]" width="53" height="4">
    <text size="7.5" weight="bold" color="gold" case="upper" spacing="10" align="center" line-height="1">[[ s.in_a_line(kinds) ]]</text>
  </box>
[% endif %]
[% if s.has_rest %]
  <box x="5.5" bottom="[[ 8 if s.has_code else 4.5 ]]" width="[[ 54 - s.code_width if s.has_code else 52 ]]" height="[[ body - (3.5 if s.has_code else 0) ]]">
    <text flow="body" size="10" min-size="6" color="reverse" align="center" valign="middle" reminders="yes">[[ s.rest() ]]</text>
  </box>
[% endif %]
[% if cost %]
  [[ s.if_filled(cost) ]]<circle x="3.3" y="3.3" width="12" height="12" fill="night" stroke="gold" line="0.7">
    <text [[ s.field(cost) ]] size="18" weight="extrabold" color="reverse" align="center" valign="middle" line-height="1"/>
  </circle>{% endif %}
[% endif %]
[% for name in stats %]
  [[ s.if_filled(name) ]]<box right="3.3" y="[[ 3.3 + 11 * loop.index0 ]]" width="13" height="10" fill="night" stroke="{{ color }} 50%" line="0.4" radius="2" color="reverse" align="center" valign="middle" line-height="0.9">
    <text [[ s.field(name) ]] y="0.6" height="5.6" size="14" weight="extrabold"/>
    <text y="6.2" height="3.4" size="6" weight="semibold">[[ s.text(name) ]]</text>
  </box>{% endif %}
[% endfor %]
[% if s.has_code %]
  <box x="5.5" bottom="4" width="28" height="3.4"><text size="6.5" color="reverse" line-height="1">{{ label }}</text></box>
  [[ parts.code(s, 3.4) ]]
[% endif %]
</card>
