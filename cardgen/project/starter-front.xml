<!-- Lengths are millimetres, and text sizes are points. `cardgen preview` shows each save. -->
<!-- With markup="yes", **bold**, *italic* and {heart} work in cells. -->
<card version="1" markup="yes">
  <column padding="3" gap="2">
    <box height="12" fill="blue" radius="2" padding="1 2">
      <text size="15" weight="bold" color="reverse" align="center" valign="middle"
[% if columns.name %]
            field="[[ columns.name | text ]]"/>
[% else %]
            >{{ deck }}</text>
[% endif %]
    </box>
[% if columns.kinds %]
    <text height="4" size="9" weight="semibold" color="blue" align="center" reminders="no">[% for name in columns.kinds %]<field name="[[ name | text ]]"/> [% endfor %]</text>
[% endif %]
[% if columns.art %]
    <!-- Without placeholder="yes", a picture that is missing is an error. -->
    <image field="[[ columns.art | text ]]" height="25%" placeholder="yes"/>
[% endif %]
[% set stats = columns.stats[:8] %]
[% set rest = columns.body + columns.stats[8:] + columns.more %]
[% set count = stats | length %]
[% if stats %]
    <grid columns="[[ count if count <= 4 else 3 if count <= 6 else 4 ]]" gap="1" height="[[ 13 if count <= 4 else 24 ]]" align="center" reminders="no">
[% for name in stats %]
      <column fill="blue 12%" radius="1.5" justify="center" line-height="1">
        <text size="7" weight="semibold" color="blue">[[ name | text ]]</text>
        <text size="15" weight="bold" field="[[ name | text ]]"/>
      </column>
[% endfor %]
    </grid>
[% endif %]
[% if rest %]
    <text flow="body" size="11" min-size="6.5">
[% for name in rest %]
[% set field %][% if rest | length > 1 %]<b>[[ name | text ]]</b> [% endif %]<field name="[[ name | text ]]"/>[% endset %]
      {% if card[[ "[" ~ name | quoted ~ "]" ]] | string %}[[ field ~ "&#160;· " if name in columns.more else '<p gap="1.5">' ~ field ~ "</p>" ]]{% endif %}
[% endfor %]
    </text>
[% endif %]
[% if columns.has_code %]
    <row height="22.2" valign="bottom"><text size="7" color="muted">{{ label }}</text><qr width="22.2"/></row>
[% elif columns.id %]
    <text field="[[ columns.id | text ]]" height="3" size="6.5" color="muted" align="right"/>
[% endif %]
  </column>
</card>
