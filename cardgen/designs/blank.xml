[% import "parts.xml" as parts %]
[[ parts.head("blue") ]]
<card version="1" markup="yes">
[% if s.has_code %]
  <box x="4" bottom="3.6" width="30" height="3.4"><text size="6.5" color="muted" line-height="1">{{ label }}</text></box>
  [[ parts.code(s) ]]
[% endif %]
</card>
