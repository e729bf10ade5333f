[% import "parts.xml" as parts %]
[% set cost, attack, defence = s.take("cost"), s.take("attack"), s.take("defence") %]
[% set others = s.take_stats(2 - [attack, defence] | select | list | length, 4, 9) %]
[% set badges = [(attack, "sword"), (defence, "shield")] | selectattr(0) | list %]
[% set kinds = s.take_kinds() %]
[% set window = 33 if s.art or s.icon else 18 %]
[% set window = [window, 46 - s.code_height] | min if s.has_code else window if s.has_rest else 52 %]
[% set line = 14.5 + window %]
[% set foot = s.code_height + 3 if s.has_code else 10 if badges or others else 8 %]
[[ parts.head("green") ]]
<card version="1" fill="night" markup="yes" reminders="no">
  <box x="2.5" y="2.5" width="58" height="83" fill="{{ color }}" radius="2.5"/>
[% if s.lacks_art %]
  [[ parts.emblem(s, 'x="5" y="13" width="53" height="%s"' % (window + 2), "paw", window / 7 + 1) ]]
[% endif %]
[% if s.art %]
  <image [[ s.field(s.art) ]] x="5" y="13" width="53" height="[[ window + 2 ]]" fit="cover" placeholder="yes"/>
[% endif %]
  <box x="5" y="13" width="53" height="[[ window + 2 ]]" stroke="night" line="0.5"/>
  <box x="[[ 9 if cost else 4 ]]" y="4.5" width="[[ 50 if cost else 55 ]]" height="9.5" fill="cream" stroke="night" line="0.5" radius="2" padding="0.6 [[ 6.5 if cost else 2 ]]">
    [[ parts.title(s, 'size="13" weight="extrabold" align="center" valign="middle" line-height="1"') ]]
  </box>
[% if cost %]
  [[ s.if_filled(cost) ]]<circle x="3.3" y="3.5" width="11.5" height="11.5" fill="gold" stroke="night" line="0.6">
    <text [[ s.field(cost) ]] size="17" weight="extrabold" align="center" valign="middle" line-height="1"/>
  </circle>{% endif %}
[% endif %]
  <box x="5" y="[[ line + 4 ]]" width="53" height="[[ (88 - foot - line - 4) | round(1) ]]" fill="cream" stroke="night" line="0.5" padding="3 2.2">
    <text flow="body" size="10" min-size="6" align="center" valign="middle" reminders="yes">[[ s.rest() ]]</text>
  </box>
  <box x="4" y="[[ line - 0.5 ]]" width="55" height="5.5" fill="night" radius="1.5" padding="0.3 2">
    <text size="8" weight="bold" color="reverse" case="upper" spacing="6" align="center" valign="middle" line-height="1">[[ s.in_a_line(kinds) if kinds else "{{ deck }}" ]]</text>
  </box>
[% set places = ['x="4" bottom="13"', 'x="4" bottom="3.6"'] if s.has_code else ['x="3.5" bottom="3.3"', 'right="3.5" bottom="3.3"'] %]
[% for name, icon in badges %]
  [[ s.if_filled(name) ]]<box [[ places[loop.index0] ]] width="16" height="9" fill="night" stroke="gold" line="0.5" radius="4.5">
    <icon name="[[ icon ]]" x="1.6" width="5" color="gold"/>
    <text [[ s.field(name) ]] x="6.6" right="1.4" size="15" weight="extrabold" color="reverse" align="center" valign="middle" line-height="1"/>
  </box>{% endif %}
[% endfor %]
[% for name in others %]
  [[ s.if_filled(name) ]]<box [[ places[badges | length + loop.index0] ]] width="17" height="9" fill="night" stroke="gold" line="0.5" radius="2.5" color="reverse" align="center" valign="middle" line-height="0.9">
    <text y="0.3" height="3.4" size="6.5" weight="semibold">[[ s.text(name) ]]</text>
    <text [[ s.field(name) ]] y="3.7" height="5" size="13" weight="extrabold"/>
  </box>{% endif %}
[% endfor %]
[% if s.has_code or s.id %]
  <box x="21.5" bottom="3.6" width="[[ 38 - s.code_width if s.has_code else 20 ]]" height="3.6" fill="night" radius="1.8">
    <text size="6" color="reverse" align="center" valign="middle" line-height="1">[[ s.in_a_line([s.mark]) ]]</text>
  </box>
[% endif %]
[% if s.has_code %]
  [[ parts.code(s, 3) ]]
[% endif %]
</card>
