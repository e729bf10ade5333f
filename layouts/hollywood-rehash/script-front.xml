{% import "common/parts.xml" as common %}
{% import "hollywood-rehash/parts.xml" as parts %}
<card version="1">
  <box x="3" y="3" right="3" bottom="25.5" fill="cream" radius="2">{{ common.band("script", "script-text", "Script") }}</box>
  <column x="5.5" right="5.5" y="12.5" bottom="38.5" gap="2" justify="center" align="center">
    <text field="Title" size="22" weight="bold" line-height="1.02"/>
    {% if card.Year != "" %}<text size="9.5" weight="medium" color="muted">— <field name="Year"/> —</text>{% endif %}
  </column>
  <row x="5" right="5" bottom="28.5" height="8.4" gap="1.2">
    {% for genre in play.genres %}{{ parts.genre(genres[genre], genre) }}{% endfor %}
  </row>
  <text field="Logline" x="5" right="25" bottom="7.2" height="15.6" size="8" italic="yes" line-height="1.12" valign="middle"/>
  {{ common.code(label) }}
</card>
