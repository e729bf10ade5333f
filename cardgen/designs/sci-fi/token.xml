{% set color = card_color or "main" %}
<card version="1" drawn-for="50 x 50" theme="theme.toml" font="text" markup="yes" reminders="no" fill="frame" stroke="trim" line="0.8">
  <circle x="5" y="5" right="5" bottom="5" fill="{{ color }} 45% on frame to frame" gradient="out" clip="yes"><box shape="sci-fi/hexes" fill="{{ color }} 25% on frame"/></circle>
  <box label="Sight" x="1.6" y="1.6" right="1.6" bottom="1.6" shape="sci-fi/sight" fill="{{ color }} 55%" low-ink="keep"/>
  <!-- the face goes here -->
</card>
