{% import "reel-clues/parts.xml" as parts %}
{% macro band(take) %}{{ parts.take_band(take, take_names[take], parts.worth(take, chips)) }}{% endmacro %}
<card version="1">
  <column x="3" right="3" y="3" bottom="6.4" align="center" valign="middle" size="10" weight="medium" line-height="1.08">
    {{ band(2) }}
    <text grow="20" size="9.2">{% for n in (1, 2) %}<p><field name="Lightning Actor {{ n }}"/></p>{% endfor %}{% for n in (1, 2, 3) %}<p italic="yes"><field name="Lightning Movie {{ n }}"/></p>{% endfor %}</text>
    {{ band(3) }}
    <text grow="7.3" field="Storyboard" size="11" italic="yes"/>
    {{ band(4) }}
    <text grow="7.3" field="Performance" size="11"/>
    {{ band(5) }}
    <text grow="13.4" size="9.2" italic="yes">{% for n in (1, 2, 3) %}<p><field name="Trio {{ n }}"/></p>{% endfor %}</text>
    <box grow="8.6" fill="take-5 9%" radius="1.5" padding="0.3 1">
      <text size="8">
        <p color="take-5"><field name="Odd One" weight="{{ 'semibold' if low_ink else 'bold' }}"/> doesn’t belong.</p>
        <p weight="regular">{% if not link %}The link: {% endif %}<field name="Connection" weight="semibold"/>{{ {"director": " directed the other two.", "cast": " is in the other two."}.get(link, "") }}</p>
      </text>
    </box>
  </column>
  <text x="5" right="5" bottom="2.8" height="3.2" size="7" weight="semibold" color="muted">{{ label }}</text>
</card>
