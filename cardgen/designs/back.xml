[% set color, icon = {"creature": ("green", "paw"), "full-art": ("purple", "creation"), "words": ("night", "comment-quote"), "quiz": ("teal", "help"), "playing-card": ("red", "cards-playing")}.get(design, ("blue", "cards-playing")) %]
<!-- A back that is the same on every card gives nothing away. -->
{% set color = "[[ color ]]" %}
<card version="1"[[ ' fill="{{ color }}"' if not s.back ]] markup="yes">
[% if s.back %]
  <box y="0" height="12" fill="{{ color }}" bleed="yes"/>
  <box x="5" y="3.5" width="53" height="7">
    <text size="11" weight="extrabold" color="reverse" case="upper" spacing="8" align="center" valign="middle" line-height="1">[[ "Answer" if design == "quiz" else "{{ deck }}" ]]</text>
  </box>
  {% if not runs_on %}<box x="5" y="15" width="53" height="[[ 42 if s.back_art else 68 ]]">
    <text size="[[ 20 if s.back | length == 1 else 14 ]]" weight="[[ 'bold' if s.back | length == 1 else 'regular' ]]" align="center" valign="middle">[[ s.on_lines(s.back) ]]</text>
  </box>{% endif %}
[% if s.back_art %]
  {% if not runs_on %}<image [[ s.field(s.back_art) ]] x="5" y="58" width="53" height="26" placeholder="yes"/>{% endif %}
[% endif %]
[% elif s.back_art %]
  <image [[ s.field(s.back_art) ]] fit="cover" bleed="yes" placeholder="yes"/>
[% else %]
  <box x="4" y="4" width="55" height="80" stroke="reverse" line="0.5" radius="3"/>
  <box x="5.5" y="5.5" width="52" height="77" stroke="{{ color }} 55%" line="0.25" radius="2"/>
  <box x="17" y="23.5" width="29" height="29" turn="45" stroke="{{ color }} 55%" line="0.5" radius="2"/>
  <circle x="19" y="25.5" width="25" height="25" fill="white" stroke="{{ color }}" padding="5">
    <icon name="[[ icon ]]" color="{{ color }}"/>
  </circle>
  {% if not runs_on %}<box x="8" y="62" width="47" height="15">
    <text size="13" weight="extrabold" color="reverse" case="upper" spacing="10" align="center" valign="middle" keywords="no">{{ deck }}</text>
  </box>{% endif %}
[% endif %]
[% if design != "blank" %]
  <!-- What did not fit on the front. -->
  {% if runs_on %}<column x="3" y="[[ 13 if s.back else 3 ]]" width="57" bottom="3" [[ 'fill="night" color="reverse"' if design in ("words", "full-art") else 'fill="white"' ]] radius="2" padding="2" gap="1" size="8">
[% set main = s.longest(s.main) if s.main and s.longest(s.main) > 100 else 0 %]
[% set share = [ [0.4, 3 * main / (main + s.longest_rest + 1)] | max, 2.6] | min | round(1) if main else 0 %]
[% if main %]
    <text continue="main" grow="[[ share ]]"/>
[% endif %]
    <text continue="body" grow="[[ (3 - share) | round(1) ]]"/>
[% if s.back %]
    <text grow="1" size="12" weight="bold" align="center" valign="middle">[[ s.on_lines(s.back) ]]</text>
[% endif %]
  </column>{% endif %}
[% endif %]
</card>
