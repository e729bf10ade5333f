{% import "common/parts.xml" as common %}
<card version="1">
  {{ common.marquee("red", width / 2, height / 2, width - 2) }}
  <text size="6.5" weight="bold" color="reverse" align="center" valign="middle" line-height="1" spacing="10"><p size="22" weight="extrabold" spacing="0">1</p>CHIP</text>
</card>
