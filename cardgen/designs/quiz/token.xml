{% set color = card_color or "main" %}
<card version="1" drawn-for="50 x 50" theme="theme.toml" font="text" markup="yes" reminders="no" fill="frame" stroke="trim" line="0.7">
  <box x="1.6" y="1.6" right="1.6" bottom="1.6" shape="quiz/bulbs" fill="trim 60%"/>
  <circle x="5.6" y="5.6" right="5.6" bottom="5.6" fill="paper" stroke="{{ color }}" line="1.2"/>
  <!-- the face goes here -->
</card>
