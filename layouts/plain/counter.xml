{# A counter, or a die's face. Its picture or its number fills it, and its name prints where there is room. #}
{% set color = card_color or "night" %}
<card version="1" drawn-for="50 x 50" markup="yes" reminders="no" fill="{{ color }}" color="reverse">
  {% if shape == "round" %}<circle label="Ring" width="45" height="45" stroke="{{ color }} 55%" line="0.9"/>
  {% elif shape == "rectangle" %}<box label="Ring" x="2.4" y="2.4" right="2.4" bottom="2.4" radius="4" stroke="{{ color }} 55%" line="0.9"/>{% endif %}
  <box padding="{{ 4.5 if shape == 'rectangle' else 7.5 }}">
    <column slot="face" label="Face" drawn-for="40 x 40" justify="center" align="center" valign="middle" weight="extrabold" line-height="0.9" min-size="4">
      {% set art = columns.art in filled %}
      {% set numbers = (columns.stats + columns.more or [columns.id]) | select("in", filled) | list %}
      {% set texts = columns.body | select("in", filled) | list %}
      {% set word = columns.name or (columns.kinds + [""])[0] %}
      {% set is_alone = not (art or card_icon or numbers) %}
      {% set side = [width, height] | min %}
      {% set has_room = side >= 24 or not (art or card_icon) %}
      {% set has_caption = has_room and not is_alone and 0 < filled[word] <= side * 0.5 %}
      {% set inset = 6 if art or card_icon else 0 %}
      {% if art %}<image field="{{ columns.art }}" grow="3" placeholder="yes"/>
      {% elif card_icon %}<icon name="{{ card_icon }}" grow="3"/>{% endif %}
      {% if numbers %}<text label="Number" x="{{ inset }}" right="{{ inset }}" grow="3" size="124">{% for column in numbers %}<field name="{{ column }}"/>{{ "" if loop.last else "·" }}{% endfor %}</text>{% endif %}
      {% if is_alone and word in filled %}<text label="Name" field="{{ word }}" grow="3" size="{{ 124 if filled[word] < 4 else 48 }}"/>
      {% elif has_caption %}<text label="Caption" field="{{ word }}" x="3" right="3" grow="0.8" size="22" weight="bold"/>{% endif %}
      {% if texts %}<text label="Text" grow="2" size="{{ 18 if word or not is_alone else 36 }}" weight="semibold">{% for column in texts %}<p><field name="{{ column }}"/></p>{% endfor %}</text>{% endif %}
    </column>
  </box>
</card>
