{# One page of the list that a patch begins with. #}
{% import "common/sheets.xml" as sheets %}
<card version="1" size="11" line-height="1.3">
  {% if number == 1 %}<box line-height="1.18">{{ sheets.masthead(title, subtitle, "file-compare", width, 24) }}</box>{% endif %}
  {{ content }}
  <row x="8" right="8" bottom="0" height="5" size="8" color="muted" valign="bottom">
    <text>{{ heading }}</text><text width="auto">Page {{ number }} of {{ count }}</text>
  </row>
</card>
