{% set color = card_color or "main" %}
<card version="1" drawn-for="50 x 50" theme="theme.toml" font="text" markup="yes" reminders="no" fill="trim 35% to trim to trim 30% to trim 75% on black to trim 45%" gradient="135">
  <circle x="2.6" y="2.6" right="2.6" bottom="2.6" fill="{{ color }}" stroke="frame" line="0.4" clip="yes"><box shape="creature/vortex" fill="white" opacity="25%" low-ink="none"/></circle>
  <circle x="5.6" y="5.6" right="5.6" bottom="5.6" fill="paper to paper to {{ color }} 25%" gradient="out" stroke="frame" line="0.3" drop-shadow="0.4"/>
  <!-- the face goes here -->
</card>
