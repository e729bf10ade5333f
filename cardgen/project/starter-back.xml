{% import "common/parts.xml" as parts %}
<card version="1" markup="yes">
[% if columns.back_art %]
  <image field="[[ columns.back_art | text ]]" fit="cover" bleed="yes" placeholder="yes"/>
[% elif columns.back %]
  <column padding="5" gap="2">
    {% if runs_on %}<text continue="body" grow="1" size="8"/>{% endif %}
    <text grow="1" size="16" align="center" valign="middle">
[% for name in columns.back %]
      <p gap="2"><field name="[[ name | text ]]"/></p>
[% endfor %]
    </text>
  </column>
[% else %]
  {% if runs_on %}
  <!-- What did not fit on the front. -->
  <text continue="body" x="4" right="4" y="4" bottom="4" size="8"/>
  {% else %}
  {{ parts.back("blue", "cards-playing", "", deck, width, height) }}
  {% endif %}
[% endif %]
</card>
