{% set color, icon = {"spring": ("green", "flower-tulip"), "summer": ("orange", "white-balance-sunny"), "fall": ("red", "leaf-maple")}[season] %}
<card version="1" padding="2.5">
  <row fill="{{ color }} 10%" stroke="{{ color }}" line="0.4" radius="2" padding="2 3.5" gap="3.5">
    <circle width="16" fill="{{ color }}"><icon name="{{ icon }}" width="10.5" color="reverse"/></circle>
    <text valign="middle" line-height="1.1">
      <p size="20" weight="extrabold" color="{{ color }}">{{ season | title }}</p>
      <p size="8" weight="semibold" color="muted" case="upper" spacing="10">Studio {{ player }}</p>
    </text>
  </row>
</card>
