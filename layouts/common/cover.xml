{% import "common/sheets.xml" as sheets %}{% import "common/masthead.xml" as masthead %}
{% set two_sided = sides not in ("fold", "fronts") %}
{% set room, top = width - 10, 42 if height > 260 and contents | length < 8 else 26 %}
<card version="1" size="12">
  {{ sheets.corners(width, height) }}
  <column x="5" y="5" right="5" bottom="76" gap="5">
    <box height="{{ top }}">{{ masthead.with_code(title, "Print-and-play kit" ~ ("\nFor " ~ players if players else "") ~ "\nEdition " ~ edition ~ ("\nScan for the web site" if address else ""), "cards-playing", room, top, address) }}</box>
    <row height="15" gap="3">
      {% for icon, big, small in (
        ("file-multiple-outline", sheets_in_all ~ " sheets", "of " ~ paper ~ ", this one included"),
        ("book-open-page-variant-outline", "Two-sided" if two_sided else "One-sided",
          {"long-edge": "flip on the long edge", "short-edge": "flip on the short edge", "manual": "all fronts, then all backs",
           "fold": "backs fold over", "fronts": "no decorative backs" if has_backs else "no backs"}[sides]),
        ("ruler", "Actual size", "100%, never “fit to page”")) %}
      <row fill="cream" stroke="faint" radius="2" padding="2 3" gap="2.5">
        <icon name="{{ icon }}" width="8" color="orange"/>
        <text valign="middle" size="9"><p size="13" weight="bold">{{ big }}</p>{{ small }}</text>
      </row>
      {% endfor %}
    </row>
    {% set line = [[(height - top - 175) / (contents | length + 1), 7.5] | min, 3.8] | max %}
    <column height="{{ line * (contents | length + 1) }}" valign="middle" size="{{ [line * 1.9, 11.5] | min if line > 4.2 else 8 }}">
      <row padding="0 3" gap="3" weight="bold" color="muted" size="8" case="upper" spacing="8">
        <text width="22">Sheets</text><text>Contents</text>
      </row>
      {% for deck in contents %}
      <row padding="0 3" gap="3" fill="{{ 'night 6%' if loop.index is odd else 'none' }}" radius="1.2">
        <text width="22">{{ deck.sheets }}</text>
        <text weight="bold">{{ deck.title }}</text>
        <text width="20" align="right">{% if deck.cards %}{{ deck.cards }} {{ deck.unit }}{% endif %}</text>
        <text width="74" color="muted" size="9" min-size="6">{{ deck.advice }}</text>
      </row>
      {% endfor %}
    </column>
    <row gap="8">
      <text>
        {{ sheets.heading("clipboard-check-outline", "You also need") }}
        <p gap="1.5" bullet="•">heavy card stock, so that nothing shows through; or clear sleeves to stiffen thick paper</p>
        <p gap="1.5" bullet="•">scissors, or a knife and a steel ruler</p>
        {% set glued = ["the fold-over cards"] * (has_backs and not two_sided) + ["the box"] * has_box %}
        {% if glued %}<p gap="1.5" bullet="•">a glue stick, for {{ glued | join(" and ") }}</p>{% endif %}
        {% for need in needs %}<p gap="1.5" bullet="•">{{ need }}</p>{% endfor %}
      </text>
      <text>
        {{ sheets.heading("content-cut", "Print, cut, play") }}
        {% if sides == "manual" %}
        <p gap="1.5" bullet="1.">Try pages 1 and {{ sheets_in_all + 1 }} on one sheet, and do the test below.</p>
        <p gap="1.5" bullet="2.">Print pages 2 to {{ sheets_in_all }}. Put them back so that sheet 2 goes in first, turned over left to right. Print from page {{ sheets_in_all + 2 }} on.</p>
        {% else %}
        <p gap="1.5" bullet="1.">Print {{ "pages 1 and 2" if two_sided else "this page" }} alone, and do the test below.</p>
        <p gap="1.5" bullet="2.">Print the rest in one go.{% if two_sided %} Blank pages are meant: they keep each back behind its front.{% elif has_backs %} Where a dashed line runs down a sheet of cards, fold it with the print outside, and glue it.{% endif %}</p>
        {% endif %}
        <p gap="1.5" bullet="3.">Cut from the front, from cross to cross. Cards that touch share one cut.{% if has_shapes %} Cut other shapes along their lines.{% endif %}</p>
      </text>
    </row>
  </column>
  <box x="5" right="5" bottom="5" height="68" stroke="faint" radius="3">
    <text x="5" y="4" width="{{ room / 2 - 28 if two_sided else room - 10 }}" height="{{ 50 if two_sided else 40 }}" size="9.5">
      {{ sheets.heading("printer-check", "Test your printer") }}
      <p gap="1.5"><b>Scale.</b> {{ "Each sheet of cards has a bar in its margin that must measure 50 mm" if is_shrunk else "The ruler must measure 100 mm" }}. If it is short, choose “Actual size”.</p>
      <p gap="1.5"><b>Margins.</b> All four corner marks must show. If one is cut off, print the whole kit with “Fit to page” after all. The cards will be a little smaller, but alike.</p>
    </text>
    {% if two_sided %}
    <text right="5" y="11" width="{{ room / 2 - 33 }}" height="42" size="9.5">
      <p><b>Flip.</b> Against the light, the cross on the back must lie behind this target. If it is at the other end of the sheet, change the flip.</p>
      <p gap="1.5">Anywhere inside the ring is good. If it is further out, feed the sheets by hand, one at a time, and turn each over yourself.</p>
    </text>
    {% endif %}
    {% if not is_shrunk %}{{ sheets.ruler(57) }}{% endif %}
  </box>
  {% if credit %}<text x="10" right="10" bottom="1" height="3.4" size="7" color="muted" align="center" valign="middle">{{ credit }}</text>{% endif %}
  {% if two_sided %}
  <box y="{{ height - 66 }}" width="40" height="40">
    <circle width="5" height="5" stroke="ink" line="0.3"/>
    {% for points in ("0,20 15,20", "25,20 40,20", "20,0 20,15", "20,25 20,40") %}<line points="{{ points }}" line="0.2"/>{% endfor %}
  </box>
  {% endif %}
</card>
