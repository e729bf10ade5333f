{% set color = card_color or "main" %}
<card version="1" drawn-for="50 x 50" theme="theme.toml" font="text" markup="yes" reminders="no" fill="frame">
  <box label="Wood" shape="harvest/wood" fill="frame 68% on black" bleed="yes"/>
  <box x="2.4" y="2.4" right="2.4" bottom="2.4" shape="harvest/coin" fill="{{ color }}" stroke="trim" line="0.5" drop-shadow="0.5"/>
  <circle x="5.6" y="5.6" right="5.6" bottom="5.6" fill="paper" stroke="trim" line="0.5" clip="yes"><box shape="common/linen" fill="paper 88% on frame"/></circle>
  <!-- the face goes here -->
</card>
