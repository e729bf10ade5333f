{% import "common/sheets.xml" as sheets %}
<card version="1" size="11">
  {{ sheets.corners(width, height) }}
  <box x="5" y="5" right="5" height="24">{{ sheets.masthead("Printer calibration", paper ~ ", " ~ sides, "printer-check", width - 10) }}</box>
  <text x="10" right="10" y="36" height="{{ height / 2 - 62 }}">
    <p bullet="1.">Print this sheet at <b>actual size</b>: {{ flip }}.</p>
    <p gap="2.5" bullet="2.">Measure the ruler at the foot. If it is not 150 mm long, turn off “fit to page” and print again.</p>
    <p gap="2.5" bullet="3.">Look for all four corner marks, on both sides. If one is cut off, your printer needs a margin of more than {{ margin }} mm.</p>
    <p gap="2.5" bullet="4.">Check that “Top of the back” is at the top. If not, your printer flips on the other edge.</p>
    <p gap="2.5" bullet="5.">Hold the sheet to the light <b>with this side towards you</b>. Read where the back’s upright line crosses the offset_&#8288;x scale, and where its level line crosses the offset_&#8288;y scale. Each mark is 1 mm.</p>
  </text>
  {{ sheets.target(height / 2) }}
  <text x="10" right="10" y="{{ height / 2 + 32 }}" height="10"><p bullet="6.">Type the readings, with their signs, under <b>Download, Calibration</b> in the app; or in <b>cardgen.toml</b>:</p></text>
  <box y="{{ height / 2 + 42 }}" width="80" height="44" fill="cream" stroke="faint" radius="2" padding="3 8">
    <text size="13" line-height="1.6" valign="middle">paper = "{{ paper | lower }}"<br/>sides = "{{ sides }}"<br/>margin = {{ margin }}<br/>offset_x = ________<br/>offset_y = ________</text>
  </box>
  {{ sheets.ruler(height - 20, 150) }}
</card>
