{% import "common/parts.xml" as common %}
<card version="1">
  <box x="3" y="3" right="3" bottom="3" fill="cream" radius="2">{{ common.band("script", "script-text", "Your own script") }}</box>
  <column x="7" right="7" y="11" bottom="18" size="7" weight="bold" color="script" case="upper" spacing="8">
    {% for caption in ("", "Film", "Genre 1", "Genre 2") %}
    <column justify="end" gap="0.8"><box height="0.01" stroke="script 60%" line="0.2"/><text height="3">{{ caption }}</text></column>
    {% endfor %}
  </column>
  <text x="7" right="7" bottom="5" height="8" size="7.5" italic="yes" color="muted" align="center" valign="middle">For the advanced game. With its twist, a film has three different genres.</text>
</card>
