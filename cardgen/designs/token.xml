[% import "parts.xml" as parts %]
[% set name = s.take_name() %]
[[ parts.head("blue") ]]
<card version="1" stroke="{{ color }}" line="1.5" markup="yes" reminders="no" align="center" valign="middle" line-height="1.05">
[% if s.art %]
  <image [[ s.field(s.art) ]] x="12.5" y="6" width="25" height="16" placeholder="yes"/>
[% endif %]
[% if name %]
  <box x="6" y="[[ 22.5 if s.art else 11 if s.has_rest else 15 ]]" width="38" height="[[ 8 if s.art else 12 if s.has_rest else 20 ]]">
    <text [[ s.field(name) ]] size="18" weight="bold"/>
  </box>
[% endif %]
[% if s.has_rest %]
  <box x="8" y="[[ 30.5 if s.art else 23 if name else 11 ]]" width="34" bottom="[[ 4 if s.art else 8 ]]">
    <text size="14">[[ s.rest() ]]</text>
  </box>
[% endif %]
</card>
