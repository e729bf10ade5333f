{% import "common/sheets.xml" as sheets %}
{% set names = ["Player"] + lines | map(attribute="name") | list + ["Total"] %}
{% set blocks = [(210 // (names | length * 7.5 + 4)) | int, 1] | max %}
<card version="1" size="10" min-size="6" markup="no" keywords="no" valign="middle">
  {{ sheets.masthead(title, "Score pad", "pencil", width) }}
  <column y="28" bottom="7" gap="5">
    {% for block in range([blocks, 4] | min) %}
    <column>
      {% for name in names %}{% set is_edge = loop.first or loop.last %}
      <row fill="{{ 'cream' if is_edge else 'none' }}">
        <box width="48" stroke="faint" padding="0 2"><text weight="{{ 'bold' if is_edge else 'regular' }}">{{ name }}</text></box>
        {% for seat in range(5) %}<box stroke="faint"/>{% endfor %}
      </row>
      {% endfor %}
    </column>
    {% endfor %}
  </column>
  {{ sheets.foot("One table for each round.", edition) }}
</card>
