{# A finished picture as the whole card. Its cut edge lies on the card's, whatever its bleed. #}
<card version="1">
  <image field="{{ columns.face }}" fit="card" bleed="yes" placeholder="yes"/>
  {% if columns.has_code %}
  <box right="2" bottom="24.2" width="22.2" height="3.2" fill="white"><text size="6.5" align="center" valign="bottom">{{ label }}</text></box>
  <qr right="2" bottom="2" width="22.2" height="22.2"/>
  {% endif %}
</card>
