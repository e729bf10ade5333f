{% set color = card_color or "main" %}
<card version="1" drawn-for="50 x 50" theme="theme.toml" font="text" markup="yes" reminders="no" fill="{{ color }}" stroke="ink" line="0.9">
  <box label="Dots" shape="common/fine-dots" fill="{{ color }} 65% on ink" bleed="yes"/>
  <box x="-1" y="-1" right="-1" bottom="-1" shape="comic/burst" fill="trim" stroke="ink" line="0.6"/>
  <circle x="6.4" y="6.4" right="6.4" bottom="6.4" fill="paper" stroke="ink" line="0.6"/>
  <!-- the face goes here -->
</card>
