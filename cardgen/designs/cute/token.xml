{% set color = card_color or "main" %}
<card version="1" drawn-for="50 x 50" theme="theme.toml" font="text" markup="yes" reminders="no" fill="{{ color }}">
  <box label="Dots" shape="common/dots" fill="{{ color }} 62%" bleed="yes"/>
  <box x="2.8" y="2.8" right="2.8" bottom="2.8" shape="party/blob" fill="paper" stroke="ink" line="0.8" drop-shadow="0.4"/>
  <!-- the face goes here -->
</card>
