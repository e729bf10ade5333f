{# A standee's other side, where its row has something for it. #}
{% set color = card_color or "blue" %}
{% set panel = "white" %}
{% set trim = "gold" %}
<card version="1" drawn-for="25 x 40" markup="yes" reminders="no" align="center" valign="middle" line-height="1" min-size="4">
  <box slot="ground" label="Ground" fill="{{ color }} 45% on black" bleed="yes" low-ink="none"/>
  <box x="1.5" y="1.5" right="1.5" bottom="1.5" radius="2" fill="{{ panel }}" stroke="{{ trim }}" line="0.4" clip="yes">
    <column label="Face" padding="1" weight="bold">
      {% set art = columns.back_art in filled %}
      {% set texts = columns.back | reject("eq", back_icon) | select("in", filled) | list %}
      {% if art %}<image field="{{ columns.back_art }}" grow="3" placeholder="yes"/>
      {% elif back_icon %}<icon field="{{ back_icon }}" grow="3"/>{% endif %}
      {% for column in texts %}<text field="{{ column }}" grow="3" size="{{ 40 if filled[column] < 4 else 10 }}"/>{% endfor %}
    </column>
  </box>
</card>
