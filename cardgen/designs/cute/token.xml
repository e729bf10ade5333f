{% set color = card_color or "main" %}
<card version="1" drawn-for="50 x 50" theme="theme.toml" font="text" markup="yes" reminders="no" fill="{{ color }} 62%">
  <box label="Dots" shape="common/dots" fill="{{ color }} 35%" bleed="yes"/>
  <box x="2.6" y="2.6" right="2.6" bottom="2.6" shape="party/blob" fill="paper" drop-shadow="0.4"/>
  <!-- the face goes here -->
</card>
