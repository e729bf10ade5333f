{% import "common/sheets.xml" as sheets %}
{% set two_sided = sides not in ("fold", "fronts") %}
{% set room, top = width - 10, 42 if height > 260 and contents | length < 8 else 26 %}
<card version="1" size="12">
  {{ sheets.corners(width, height) }}
  <column x="5" y="5" right="5" bottom="76" gap="5">
    <box height="{{ top }}">{{ sheets.masthead(title, "Print-and-play kit\nEdition " ~ edition, "cards-playing", room, top) }}</box>
    <row height="15" gap="3">
      {% for icon, big, small in (
        ("file-multiple-outline", sheets_in_all ~ " sheets", "of " ~ paper ~ ", this one included"),
        ("book-open-page-variant-outline", "Two-sided" if two_sided else "One-sided",
          {"long-edge": "flip on the long edge", "short-edge": "flip on the short edge", "manual": "all fronts, then all backs",
           "fold": "backs fold over", "fronts": "no decorative backs"}[sides]),
        ("ruler", "Actual size", "100%, never “fit to page”")) %}
      <row fill="cream" stroke="faint" radius="2" padding="2 3" gap="2.5">
        <icon name="{{ icon }}" width="8" color="orange"/>
        <text valign="middle" size="9"><p size="13" weight="bold">{{ big }}</p>{{ small }}</text>
      </row>
      {% endfor %}
    </row>
    {% set line = (7.5 if height > 250 else 6) if contents | length < 6 else 3.8 %}
    <column height="{{ line * (contents | length + 1) }}" valign="middle" size="{{ 11.5 if line > 5 else 8 }}">
      <row padding="0 3" gap="3" weight="bold" color="muted" size="8" case="upper" spacing="8">
        <text width="16">Sheets</text><text>Contents</text>
      </row>
      {% for deck in contents %}
      <row padding="0 3" gap="3" fill="{{ 'night 6%' if loop.index is odd else 'none' }}" radius="1.2">
        <text width="16">{{ deck.first }}{% if deck.last > deck.first %}–{{ deck.last }}{% endif %}</text>
        <text weight="bold">{{ deck.title }}</text>
        <text width="20" align="right">{% if deck.cards %}{{ deck.cards }} cards{% endif %}</text>
        <text width="74" color="muted" size="9" min-size="6">{{ deck.advice }}</text>
      </row>
      {% endfor %}
    </column>
    <row gap="8">
      <text>
        {{ sheets.heading("clipboard-check-outline", "You also need") }}
        <p gap="1.5" bullet="•">heavy card stock, so that nothing shows through; or clear sleeves to stiffen thick paper</p>
        <p gap="1.5" bullet="•">scissors, or a knife and a steel ruler</p>
        {% if not two_sided %}<p gap="1.5" bullet="•">a glue stick, for the fold-over cards</p>{% endif %}
        {% for need in needs %}<p gap="1.5" bullet="•">{{ need }}</p>{% endfor %}
      </text>
      <text>
        {{ sheets.heading("content-cut", "Print, cut, play") }}
        {% if sides == "manual" %}
        <p gap="1.5" bullet="1.">Try pages 1 and {{ sheets_in_all + 1 }} on one sheet, and do the test below.</p>
        <p gap="1.5" bullet="2.">Print pages 2 to {{ sheets_in_all }}. Put them back so that sheet 2 goes in first, turned over left to right. Print from page {{ sheets_in_all + 2 }} on.</p>
        {% else %}
        <p gap="1.5" bullet="1.">Print {{ "pages 1 and 2" if two_sided else "this page" }} alone, and do the test below.</p>
        <p gap="1.5" bullet="2.">Print the rest in one go.{% if two_sided %} Blank pages are meant: they keep each back behind its front.{% else %} Where a dashed line runs down a sheet of cards, fold it with the print outside, and glue it.{% endif %}</p>
        {% endif %}
        <p gap="1.5" bullet="3.">Cut from the front, from cross to cross. Cards that touch share one cut.</p>
      </text>
    </row>
  </column>
  <box x="5" right="5" bottom="5" height="68" stroke="faint" radius="3">
    <text x="5" y="4" width="{{ room / 2 - 28 if two_sided else room - 10 }}" height="{{ 50 if two_sided else 40 }}" size="9.5">
      {{ sheets.heading("printer-check", "Test your printer") }}
      <p gap="1.5"><b>Scale.</b> The ruler must measure 100 mm. If it is short, choose “Actual size”.</p>
      <p gap="1.5"><b>Margins.</b> All four corner marks must show. If one is cut off, your printer needs more than {{ margin }} mm: build the kit with a larger <b>--margin</b>.</p>
    </text>
    {% if two_sided %}
    <text right="5" y="11" width="{{ room / 2 - 33 }}" height="42" size="9.5">
      <p><b>Flip.</b> Against the light, the cross on the back must lie behind this target. If it is at the other end of the sheet, change the flip.</p>
      <p gap="1.5">Up to 2 mm of drift will not show. For more, run <b>cardgen calibrate</b>.</p>
    </text>
    {% endif %}
    {{ sheets.ruler(57) }}
  </box>
  {% if two_sided %}{{ sheets.target(height - 46) }}{% endif %}
</card>
