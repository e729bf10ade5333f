[% import "parts.xml" as parts %]
[% set main, kinds = s.take_main(), s.take_kinds() %]
[% set foot = s.code_height + 4 if s.has_code else 14 %]
[% set top = 14 if s.name else 6 %]
[% set room = 88 - foot - top - (24 if s.art else 0) %]
[% set rest = (room * 0.55) | round if s.has_rest else 0 %]
[[ parts.head("night") ]]
<card version="1" fill="{{ color }}" color="reverse" markup="yes" reminders="no">
[% if s.name %]
  <box x="6" y="5.5" width="51" height="7">
    <text [[ s.field(s.name) ]] size="10" weight="bold" case="upper" spacing="10" valign="middle" line-height="1"/>
  </box>
[% endif %]
[% if main %]
  <box x="6" y="[[ top ]]" width="51" height="[[ (room - rest) | round(1) ]]">
    <text [[ s.field(main) ]] [[ 'flow="main" ' if s.longest(main) > 100 else '' ]]size="[[ 28 if s.longest(main) < 25 else 20 if s.longest(main) < 80 else 16 ]]" weight="extrabold" line-height="1.1"/>
  </box>
[% endif %]
[% if s.has_rest %]
  <box x="6" y="[[ (top + room - rest + 1) | round(1) ]]" width="51" height="[[ rest - 1 ]]">
    <text flow="body" size="11" min-size="6" valign="bottom" reminders="yes">[[ s.rest() ]]</text>
  </box>
[% endif %]
[% if s.art %]
  <image [[ s.field(s.art) ]] x="4.5" y="[[ top + room + 1.5 ]]" width="54" height="22.5" fit="cover" radius="2.5" placeholder="yes"/>
[% endif %]
  <icon [[ s.field(s.icon) if s.icon else 'name="comment-quote"' ]] x="6" bottom="5" width="6.5" height="6.5"/>
  <box x="14" bottom="4.5" width="[[ 45 - s.code_width if s.has_code else 43 ]]" height="7.5">
    <text size="8" weight="bold" valign="middle" line-height="1">[[ s.in_a_line(kinds + [s.mark] * (s.mark != "deck" or not kinds)) ]]</text>
  </box>
[% if s.has_code %]
  [[ parts.code(s, 3) ]]
[% endif %]
</card>
