{% set color = card_color or "main" %}
<card version="1" drawn-for="50 x 50" theme="theme.toml" font="text" markup="yes" reminders="no" fill="{{ color }}">
  <circle x="2.6" y="2.6" right="2.6" bottom="2.6" fill="stripe"/>
  <circle x="4.1" y="4.1" right="4.1" bottom="4.1" fill="trim"/>
  <circle x="5.6" y="5.6" right="5.6" bottom="5.6" fill="paper" clip="yes"><box shape="common/rays" fill="frame" low-ink="none"/></circle>
  <!-- the face goes here -->
</card>
