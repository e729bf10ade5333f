{% import "common/parts.xml" as common %}
{% import "hollywood-rehash/parts.xml" as parts %}
{% set color = play.role | lower %}
{% set role, art = play.role, card.Art != "" %}
{% set size = 0 if art else height - 60 if height - 60 < width - 20 else width - 20 %}
<card version="1">
  {{ common.stage(color, parts.icons[role], role, width, height - 46, height / 2 - 16, size) }}
  {% if art %}
  <image field="Art" x="3" right="3" y="11.6" bottom="43" fit="cover" radius="2"/>
  {% else %}
  <text y="{{ height / 2 - 24 }}" width="{{ size * 0.74 }}" height="16" size="{{ 20 if low_ink else 27 }}" weight="extrabold" color="reverse" align="center" valign="middle">{{ name | initials }}</text>
  {% endif %}
  <text field="Name" x="3" right="3" bottom="27.5" height="14.5" size="19" weight="bold" align="center" valign="middle" line-height="1.02"/>
  <box bottom="26.4" width="12" height="0.6" fill="gold"/>
  {% if card.Known_For != "" %}
  <box x="5" bottom="18.6" width="20" height="3"><text size="6.5" weight="bold" color="{{ role | lower }}" spacing="10">KNOWN FOR</text></box>
  <text field="Known For" x="5" right="25" bottom="7.2" height="11.2" size="8" italic="yes" line-height="1.12"/>
  {% endif %}
  {{ common.code(label) }}
</card>
