{% set color = card_color or "blue" %}
<card version="1" drawn-for="63 x 88" markup="yes">
  <box needs="code" x="4" bottom="3.6" width="22" height="3.4"><text slot="footer" size="6.5" min-size="5" color="muted" line-height="1"/></box>
  <qr needs="code" right="1.5" bottom="1.5" width="22.2mm" height="22.2mm"/>
</card>
