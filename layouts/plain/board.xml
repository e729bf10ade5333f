{# A board. Each row of its sheet is a space, and what is inside a space reads that row. #}
{% set color = "night" %}
{% set panel = "cream" %}
{% set trim = "gold" %}
<card version="1" markup="yes" reminders="no" align="center" valign="middle" line-height="1" min-size="4">
  <box slot="ground" label="Ground" fill="{{ color }} 82% to {{ color }}" gradient="out" bleed="yes" low-ink="none"/>
  {% if picture %}<image label="Picture" src="{{ picture }}" fit="cover" bleed="yes" placeholder="yes"/>
  {% else %}<box label="Border" x="3" y="3" right="3" bottom="3" radius="3" stroke="{{ trim }}" line="0.6"/>{% endif %}
  <column padding="6" gap="3">
    {% if not picture and height > 80 %}
    <box label="Title" width="45%" height="12" radius="6" fill="{{ panel }}" stroke="{{ trim }}" line="0.6" padding="1 5"><text slot="title" size="20" weight="bold" keywords="no">{{ deck }}</text></box>
    {% endif %}
    <grid label="Spaces" cells="{{ grid }}" gap="{{ 0 if grid == 'track' else 1.2 }}" path="{{ trim if grid == 'track' else 'none' }}">
      {% for space in spaces %}{% set card = space.card %}{% set filled = space.filled %}{% set own = space.color or trim %}
      {% set stats = columns.stats + columns.more %}
      {% set words = [columns.art, columns.name] + columns.kinds + stats %}
      {% set is_bare = not (space.icon or words | select("in", filled) | list) %}
      <box label="Space" space="{{ space.number }}" at="{{ space.at }}" drawn-for="30 x 30">
        <box label="Tile" shape="{{ 'common/hexagon' if grid == 'hex' }}" radius="3" fill="{{ own }} 24% on {{ panel }}" stroke="{{ own }}" line="0.7" opacity="{{ 0.82 if picture else 1 }}"/>
        <column label="Contents" width="{{ 22 if grid == 'hex' else 26 }}" height="{{ 23 if space.label != '' or grid == 'hex' else 26 }}" gap="0.5" justify="center">
          {% if columns.art in filled %}<image field="{{ columns.art }}" radius="1.5" placeholder="yes"/>
          {% elif space.icon %}<icon name="{{ space.icon }}" color="{{ own }} 70% on ink"/>{% endif %}
          {% if is_bare and space.label != "" %}<text label="Large number" grow="2" size="34" weight="extrabold">{{ space.label }}</text>{% endif %}
          {% for column in [columns.name] if column in filled %}<text slot="title" label="Name" field="{{ column }}" size="10" weight="bold"/>{% endfor %}
          {% for column in columns.kinds if column in filled and not (columns.name in filled) %}<text label="Type" field="{{ column }}" size="8" weight="semibold"/>{% endfor %}
          {% for column in stats if column in filled %}
          {% if stats[1:] %}<text label="Stat" size="8">{{ column }}&#160;<b><field name="{{ column }}"/></b></text>
          {% else %}<text label="Value" field="{{ column }}" size="17" weight="extrabold"/>{% endif %}
          {% endfor %}
          {% for column in columns.body if column in filled %}<text label="Text" field="{{ column }}" size="{{ 11 if is_bare else 7.5 }}"/>{% endfor %}
        </column>
        {% if space.label != "" and not is_bare %}<text label="Number" x="{{ 11 if grid == 'hex' else 1.6 }}" y="{{ 2 if grid == 'hex' else 0.8 }}" width="8" height="2.7" size="7" weight="bold" align="{{ 'center' if grid == 'hex' else 'left' }}" color="{{ own }} 55% on ink">{{ space.label }}</text>{% endif %}
      </box>
      {% endfor %}
    </grid>
  </column>
</card>
