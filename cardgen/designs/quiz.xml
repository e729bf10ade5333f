[% import "parts.xml" as parts %]
[% set kinds, main = s.take_kinds(), s.take_main() %]
[% set foot = s.code_height + 2 if s.has_code else 9 %]
[% set art = 0 if not s.art else 12 if s.has_code else 20 %]
[% set top = 25 + art %]
[% set room = 88 - foot - top %]
[% set rest = (room * 0.55) | round if s.has_rest else 0 %]
[[ parts.head("teal") ]]
<card version="1" markup="yes" reminders="no">
  <box y="0" height="18" fill="{{ color }}" bleed="yes"/>
  <box x="5" y="3.5" width="53" height="8.5">
    <text size="11" weight="extrabold" color="reverse" case="upper" spacing="8" align="center" valign="middle" line-height="1">[[ s.in_a_line([s.name] if s.name else kinds) if kinds or s.name else "{{ deck }}" ]]</text>
  </box>
  <circle x="26" y="12.5" width="11" height="11" fill="white" stroke="{{ color }}" line="0.8" padding="2">
    <icon [[ s.field(s.icon) if s.icon else 'name="help"' ]] color="{{ color }}"/>
  </circle>
[% if s.art %]
  <image [[ s.field(s.art) ]] x="5" y="25" width="53" height="[[ art - 1 ]]" placeholder="yes"/>
[% endif %]
[% if main %]
  <box x="5" y="[[ top ]]" width="53" height="[[ (room - rest) | round(1) ]]">
    <text [[ s.field(main) ]] [[ 'flow="main" ' if s.longest(main) > 100 else '' ]]size="16" weight="bold" align="center" valign="middle"/>
  </box>
[% endif %]
[% if s.has_rest %]
  <box x="24.5" y="[[ (top + room - rest + 0.3) | round(1) ]]" width="14" height="0.6" fill="{{ color }}" radius="0.3"/>
  <box x="5" y="[[ (top + room - rest + 2) | round(1) ]]" width="53" height="[[ rest - 2 ]]">
    <text flow="body" size="11" min-size="6" align="center" reminders="yes">[[ s.rest() ]]</text>
  </box>
[% endif %]
  <box x="5" bottom="4" width="[[ 56 - s.code_width if s.has_code else 53 ]]" height="4">
    <text size="7" weight="semibold" color="muted" align="[[ 'left' if s.has_code else 'center' ]]" valign="middle" line-height="1">[[ s.in_a_line((kinds if s.name else []) + [s.mark]) ]]</text>
  </box>
[% if s.has_code %]
  [[ parts.code(s) ]]
[% endif %]
</card>
