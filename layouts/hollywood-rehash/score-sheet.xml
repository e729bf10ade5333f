{% import "common/sheets.xml" as sheets %}
<card version="1" size="8.5" valign="middle">
  {{ sheets.masthead(title, "Score sheet", "movie-open", width, 18) }}
  <grid y="22" bottom="9" columns="2" gap="4">
    {% for studio in range(1, 7) %}
    <column stroke="muted" radius="2" clip="yes">
      <box height="9" fill="night 8%" padding="0 3"><text size="10" weight="bold">Studio {{ studio }}:</text></box>
      <row height="6" align="center" weight="bold">
        <box width="31"/>
        <text color="green">Spring</text><text color="orange">Summer</text><text color="red">Fall</text>
      </row>
      {% for line in ("Director", "Actor", "Actor", "Actor", "More actors", "Events", "Film total", "Season won") %}
      <row weight="{{ 'bold' if loop.index > 6 else 'regular' }}" fill="{{ 'gold 16%' if loop.index == 7 else 'none' }}">
        <box width="31" stroke="faint" padding="0 3"><text>{{ line }}</text></box>
        <box stroke="faint"/><box stroke="faint"/><box stroke="faint"/>
      </row>
      {% endfor %}
      <box height="7" padding="0 3"><text weight="bold">All three films:</text></box>
    </column>
    {% endfor %}
  </grid>
  <text bottom="0" height="7" align="center" color="muted" size="9">Each talent card adds its values for the film’s three genres. A film of four talent cards is nominated above {{ settings.nomination_above }}. Two seasons win.</text>
</card>
