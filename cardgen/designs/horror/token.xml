{% set color = card_color or "main" %}
<card version="1" drawn-for="50 x 50" theme="theme.toml" font="text" markup="yes" reminders="no" fill="wax 75% on frame">
  <box x="3" y="3" right="3" bottom="3" shape="horror/blot" fill="paper to paper to paper 55% on brown" gradient="out"/>
  <circle x="5.4" y="5.4" right="5.4" bottom="5.4" fill="paper to paper to {{ color }} 35% on paper" gradient="out"/>
  <box x="-2.6" y="-2.6" right="-2.6" bottom="-2.6" shape="horror/thorns" fill="frame"/>
  <!-- the face goes here -->
</card>
