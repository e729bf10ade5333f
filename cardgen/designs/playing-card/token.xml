{% set color = card_color or "main" %}
<card version="1" drawn-for="50 x 50" theme="theme.toml" font="text" markup="yes" reminders="no" fill="{{ color }}">
  <circle label="Edge spots" x="2.4" y="2.4" right="2.4" bottom="2.4" stroke="paper" line="4" dash="11.09"/>
  <circle x="5.6" y="5.6" right="5.6" bottom="5.6" fill="paper" stroke="trim" line="0.6"/>
  <!-- the face goes here -->
</card>
