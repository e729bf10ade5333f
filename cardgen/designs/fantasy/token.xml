{% set color = card_color or "main" %}
<card version="1" drawn-for="50 x 50" theme="theme.toml" font="text" markup="yes" reminders="no" fill="{{ color }} 55% on frame" stroke="frame" line="0.9">
  <box label="Rim" x="1.2" y="1.2" right="1.2" bottom="1.2" shape="fantasy/rosette" fill="trim 45% to trim to trim 55% on black" drop-shadow="0.4"/>
  <circle x="5" y="5" right="5" bottom="5" fill="paper to paper to paper 70% on trim" gradient="out" stroke="{{ color }}" line="1.3"/>
  <!-- the face goes here -->
</card>
