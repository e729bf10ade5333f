[% import "parts.xml" as parts %]
[% set color, icon = s.take_suit() %]
[% set rank = s.take("rank", 6) or (s.take_name() if s.name and s.longest(s.name) <= 3 else s.take("cost") or (s.take_stats(1, 3) + [""])[0]) %]
[% set foot = s.code_height + 4 if s.has_code else 10 %]
[% set words = (9 if s.name else 0) + (24 if s.has_rest else 0) %]
[% set picture = 88 - foot - 10 - words %]
[[ parts.head("red", color) ]]
<card version="1" markup="yes" reminders="no">
  <box x="13" y="8" width="37" height="[[ 82 - foot ]]" fill="{{ color }} 7%" stroke="{{ color }}" line="0.35" radius="2"/>
[% for place in ['x="3.2" y="3.5"'] + ([] if s.has_code else ['right="3.2" bottom="3.5" turn="180"']) %]
  <box [[ place ]] width="9.4" height="17">
[% if rank %]
    <text [[ s.field(rank) ]] y="0" height="9" size="24" weight="bold" color="{{ color }}" align="center" valign="middle" line-height="1"/>
[% endif %]
    <icon [[ icon ]] y="[[ 9 if rank else 0 ]]" width="7" height="7" color="{{ color }}"/>
  </box>
[% endfor %]
[% if s.art %]
  <image [[ s.field(s.art) ]] x="15" y="10" width="33" height="[[ [picture - 1, 4] | max ]]" fit="cover" radius="1" placeholder="yes"/>
[% endif %]
[% if s.lacks_art and picture > 8 %]
  [[ s.if_blank(s.art) if s.art ]]<icon [[ s.field(s.icon) if s.icon else icon ]] x="18.5" y="11" width="26" height="[[ picture - 2 ]]" color="{{ color }}"/>[[ "{% endif %}" if s.art ]]
[% endif %]
[% if s.name %]
  <box x="14.5" y="[[ 10 + picture ]]" width="34" height="9">
    <text [[ s.field(s.name) ]] size="13" weight="extrabold" align="center" valign="middle" line-height="1"/>
  </box>
[% endif %]
[% if s.has_rest %]
  <box x="15" y="[[ 64 - foot ]]" width="33" height="24">
    <text flow="body" size="9.5" min-size="6" align="center" reminders="yes">[[ s.rest() ]]</text>
  </box>
[% endif %]
[% if s.has_code or s.id %]
  <box x="4" bottom="3.6" width="30" height="3.4"><text size="6.5" color="muted" line-height="1">[[ s.in_a_line([s.mark]) ]]</text></box>
[% endif %]
[% if s.has_code %]
  [[ parts.code(s) ]]
[% endif %]
</card>
