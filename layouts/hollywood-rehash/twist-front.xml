{% import "common/parts.xml" as common %}
{% set middle, size = height / 2 - 14.5, [height - 58, width - 20] | min %}
<card version="1">
  {{ common.stage("twist", "swap-horizontal-bold", "Genre twist", width, height - 28.5, middle, size) }}
  <icon name="{{ genres[name] if name else '' }}" y="{{ middle - size * 0.3 }}" width="{{ size * 0.6 }}" height="{{ size * 0.6 }}" color="reverse"/>
  <text x="5" right="5" bottom="27.5" height="14" size="26" weight="bold" align="center" valign="middle" line-height="1">{{ name }}</text>
  <text field="Text" x="5" right="25" bottom="7.2" height="15.6" size="8" italic="yes" line-height="1.12" valign="middle"/>
  {{ common.code(label) }}
</card>
