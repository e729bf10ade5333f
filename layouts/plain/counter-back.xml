{# A counter's other side, in the front's colours turned round. #}
{% set color = card_color or "night" %}
<card version="1" drawn-for="50 x 50" markup="yes" reminders="no" fill="{{ color }} 12%" color="{{ color }}" stroke="{{ color }}" line="2.4">
  <box padding="{{ 4.5 if shape == 'rectangle' else 7.5 }}">
    <column slot="face" label="Face" drawn-for="40 x 40" justify="center" align="center" valign="middle" weight="extrabold" line-height="0.9" min-size="4">
      {% set art = columns.back_art in filled %}
      {% set texts = columns.back | reject("eq", back_icon) | select("in", filled) | list %}
      {% if art %}<image field="{{ columns.back_art }}" grow="3" placeholder="yes"/>
      {% elif back_icon %}<icon field="{{ back_icon }}" grow="3"/>{% endif %}
      {% for column in texts %}<text field="{{ column }}" grow="3" size="{{ 124 if filled[column] < 4 else 48 }}"/>{% endfor %}
    </column>
  </box>
</card>
