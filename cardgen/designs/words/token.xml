{% set color = card_color or "main" %}
<card version="1" drawn-for="50 x 50" theme="theme.toml" font="text" markup="yes" reminders="no" fill="frame" stroke="{{ color }}" line="2.2">
  <circle x="4" y="4" right="4" bottom="4" stroke="trim" line="0.25"/>
  <!-- the face goes here -->
</card>
