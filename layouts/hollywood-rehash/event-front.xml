{% import "common/parts.xml" as common %}
{% set is_good = play.points > 0 %}
{% set color = "good-news" if is_good else "bad-news" %}
<card version="1">
  <box x="3" y="3" right="3" bottom="25.5" fill="{{ color }} 8%" radius="2">
    {{ common.band(color, "thumb-up" if is_good else "thumb-down", "Production event") }}
  </box>
  <column x="5.5" right="5.5" y="12" bottom="27" gap="1.5" justify="center" align="center">
    <text size="{{ 36 if low_ink else 56 }}" weight="extrabold" color="{{ color }}" line-height="1">{{ "+" if is_good else "−" }}{{ play.points | abs }}</text>
    <text field="Title" size="15.5" weight="bold" line-height="1.05"/>
    <text field="Text" size="9" italic="yes"/>
  </column>
  <text x="5" right="25" bottom="7.2" height="15.6" size="8" weight="medium" valign="middle">
    Play on <b>{{ "one of your own films" if is_good else "an opponent’s film" }}</b> before the final scoring.
  </text>
  {{ common.code(label) }}
</card>
