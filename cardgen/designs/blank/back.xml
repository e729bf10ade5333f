{% set color = "blue" %}
<card version="1" drawn-for="63 x 88" markup="yes">
  <box needs="back" x="5" y="5" right="5" bottom="5"><text slot="back" size="16" align="center" valign="middle"/></box>
</card>
