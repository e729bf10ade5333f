{% set color = card_color or "main" %}
<card version="1" drawn-for="50 x 50" theme="theme.toml" font="text" markup="yes" reminders="no" fill="{{ color }} 80% on frame to frame" gradient="out">
  <box label="Stars" shape="common/stars" fill="trim 55% on frame" bleed="yes"/>
  <circle x="3.4" y="3.4" right="3.4" bottom="3.4" stroke="trim" line="0.6" padding="1.2"><circle stroke="trim" line="0.2"/></circle>
  <!-- the face goes here -->
</card>
