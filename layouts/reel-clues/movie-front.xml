{% import "common/parts.xml" as common %}
{% import "reel-clues/parts.xml" as parts %}
{% set kind = play.kind %}
{% set middle, size = height / 2 - 16, [height - 60, width - 20] | min %}
<card version="1">
  {{ common.stage(kind | lower, parts.kind_icons[kind], kind, width, height - 46, middle, size) }}
  <icon name="{{ parts.kind_icons[kind] }}" y="{{ middle - size * 0.3 }}" width="{{ size * 0.6 }}" height="{{ size * 0.6 }}" color="reverse"/>
  <text field="Name" x="4" right="4" bottom="26" height="16" size="16" weight="bold" align="center" valign="middle" line-height="1.04"/>
  <column x="5" right="25" bottom="8.5" height="13" gap="1">
    <text size="6.5" weight="bold" color="muted" spacing="10">A MOVIE NEEDS</text>
    <row height="5.6">
      {% for other, count in movie | items %}{% for _ in range(count) %}
      <circle fill="{{ other | lower if other == kind else 'none' }}"><icon name="{{ parts.kind_icons[other] }}" width="4" color="{{ 'reverse' if other == kind else other | lower }}"/></circle>
      {% endfor %}{% endfor %}
    </row>
  </column>
  {{ common.code(label) }}
</card>
