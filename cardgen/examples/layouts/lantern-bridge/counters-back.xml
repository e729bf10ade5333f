{{ only_for("counter", "die") }}
{% set color = card_color or "main" %}
<card version="1" drawn-for="50 x 50" theme="lantern-bridge/cards-fantasy.toml" font="text" markup="yes" reminders="no" fill="{{ color }} 55% on frame" stroke="frame" line="0.9">
  <box label="Rim" x="1.2" y="1.2" right="1.2" bottom="1.2" shape="fantasy/rosette" fill="trim 45% to trim to trim 55% on black" drop-shadow="0.4"/>
  <circle x="5" y="5" right="5" bottom="5" fill="paper to paper to paper 70% on trim" gradient="out" stroke="{{ color }}" line="1.3"/>
  <box label="Middle" x="8.6" y="8.6" right="8.6" bottom="8.6" font="title">
    <column label="Face" drawn-for="40 x 40" justify="center" align="center" valign="middle" weight="extrabold" line-height="0.9" min-size="4">
      {% set art = columns.back_art in filled %}
      {% set texts = columns.back | reject("eq", back_icon) | select("in", filled) | list %}
      {% if art %}<image field="{{ columns.back_art }}" grow="3" placeholder="yes"/>
      {% elif back_icon %}<icon field="{{ back_icon }}" grow="3"/>{% endif %}
      {% for column in texts %}<text field="{{ column }}" grow="3" size="{{ 124 if filled[column] < 4 else 48 }}"/>{% endfor %}
    </column>
  </box>
</card>
