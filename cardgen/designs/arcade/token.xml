{% set color = card_color or "main" %}
<card version="1" drawn-for="50 x 50" theme="theme.toml" font="text" markup="yes" reminders="no" fill="{{ color }} 40% on frame">
  <box label="Bricks" shape="arcade/bricks" fill="{{ color }}" bleed="yes"/>
  <box x="4.4" y="4.4" right="4.4" bottom="4.4" shape="arcade/coin" fill="frame" stroke="trim" line="1"/>
  <!-- the face goes here -->
</card>
