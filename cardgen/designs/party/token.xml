{% set color = card_color or "main" %}
<card version="1" drawn-for="50 x 50" theme="theme.toml" font="text" markup="yes" reminders="no" fill="{{ color }}">
  <box label="Confetti" shape="party/confetti" fill="trim" bleed="yes"/>
  <box label="Confetti" shape="party/more-confetti" fill="splash" bleed="yes"/>
  <box x="3.6" y="3.6" right="3.6" bottom="3.6" shape="party/blob" fill="paper" stroke="frame" line="0.8" drop-shadow="0.6"/>
  <!-- the face goes here -->
</card>
