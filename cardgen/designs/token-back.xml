{% set color = "blue" %}
<card version="1" fill="{{ color }}" markup="yes" color="reverse" align="center" valign="middle">
[% if s.back_art %]
  <image [[ s.field(s.back_art) ]] fit="cover" bleed="yes" placeholder="yes"/>
[% elif not s.back %]
  <icon name="star-four-points" x="14" y="14" width="22" height="22"/>
[% endif %]
[% if s.back %]
  <box x="8" y="10" width="34" height="30"><text size="18" weight="bold">[[ s.on_lines(s.back) ]]</text></box>
[% endif %]
</card>
