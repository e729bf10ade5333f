{% set color = card_color or "main" %}
<card version="1" drawn-for="50 x 50" theme="theme.toml" font="text" markup="yes" reminders="no" fill="{{ color }}" stroke="trim" line="0.9">
  <box label="Rays" shape="common/fine-rays" fill="trim" low-ink="none"/>
  <circle x="5" y="5" right="5" bottom="5" fill="frame" stroke="trim" line="0.7" padding="1"><circle stroke="trim" line="0.2"/></circle>
  <!-- the face goes here -->
</card>
