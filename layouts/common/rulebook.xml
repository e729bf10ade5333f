{# One page of a rulebook. Its text takes the font, size and colour that <card> gives. #}
{% import "common/sheets.xml" as sheets %}
<card version="1" size="11.5" line-height="1.3">
  {% if number == 1 %}<box line-height="1.18">{{ sheets.masthead(heading, "Rulebook", "book-open-variant", width, 24) }}</box>{% endif %}
  {{ content }}
  <row x="8" right="8" bottom="0" height="5" size="8" color="muted" valign="bottom" keywords="no">
    <text>{{ title }}</text><text width="auto">Page {{ number }} of {{ count }}</text>
  </row>
</card>
