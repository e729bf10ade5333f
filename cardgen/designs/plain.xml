[% import "parts.xml" as parts %]
[% set kinds, stats = s.take_kinds(), s.take_stats(8) %]
[% set foot = s.code_height + 1 if s.has_code else 7.5 %]
[% set across = stats | length if stats | length <= 4 else 3 if stats | length <= 6 else 4 %]
[% set rows = 0 if not stats else 1 if stats | length <= 4 else 2 %]
[% set top = 21 if kinds else 16.5 %]
[% set free = 88 - foot - top - 12.5 * rows %]
[% set art = (free * (0.45 if s.has_rest else 1)) | round if (s.art or s.icon) and free > 14 else 0 %]
[[ parts.head("blue") ]]
<card version="1" markup="yes" reminders="no">
  <box x="3" y="3" width="57" height="12" fill="{{ color }}" radius="2" padding="1 2">
    [[ parts.title(s, 'size="15" weight="bold" color="reverse" align="center" valign="middle" line-height="1.05"') ]]
  </box>
[% if kinds %]
  <box x="3" y="16" width="57" height="4">
    <text size="9" weight="semibold" align="center" valign="middle" line-height="1">[[ s.in_a_line(kinds) ]]</text>
  </box>
[% endif %]
[% if art and s.lacks_art %]
  [[ parts.emblem(s, 'x="3" y="%s" width="57" height="%s" radius="2"' % (top, art - 1.5), "image-outline", [art / 5, 4] | min) ]]
[% endif %]
[% if s.art %]
  <image [[ s.field(s.art) ]] x="3" y="[[ top ]]" width="57" height="[[ [art - 1.5, 4] | max ]]" fit="cover" radius="2" placeholder="yes"/>
[% endif %]
[% set art = [art, 5.5] | max if s.art else art %]
[% for name in stats %]
[% set width = 58 / across - 1 %]
  [[ s.if_filled(name) ]]<box x="[[ (3 + loop.index0 % across * (width + 1)) | round(2) ]]" y="[[ top + art + 12.5 * (loop.index0 // across) ]]" width="[[ width | round(2) ]]" height="11.5" fill="{{ color }} 12%" radius="1.5" padding="0 0.8" align="center" valign="middle" line-height="1">
    <text y="0.5" height="4.6" size="7" weight="semibold" color="muted">[[ s.text(name) ]]</text>
    <text [[ s.field(name) ]] y="5.1" height="5.9" size="15" weight="bold"/>
  </box>{% endif %}
[% endfor %]
[% if s.has_rest %]
  <box x="3" y="[[ top + art + 12.5 * rows ]]" width="57" height="[[ [free - art, 4] | max | round(1) ]]" fill="{{ color }} 6%" radius="2" padding="1.5 2">
    <text flow="body" size="11" min-size="6.5" valign="middle" reminders="yes">[[ s.rest() ]]</text>
  </box>
[% endif %]
  <box x="4" bottom="3.4" width="[[ 58 - s.code_width if s.has_code else 55 ]]" height="3.4">
    <text size="6.5" color="muted" valign="middle" line-height="1">[[ s.in_a_line([s.mark]) ]]</text>
  </box>
[% if s.has_code %]
  [[ parts.code(s) ]]
[% endif %]
</card>
