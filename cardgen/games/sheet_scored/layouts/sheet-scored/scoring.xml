{% import "common/sheets.xml" as sheets %}{% import "common/masthead.xml" as masthead %}
<card version="1" size="12.5" min-size="6.5" markup="no" reminders="no">
  {{ masthead.with_code(title, "Rules and scoring", "cards-playing", width, 24, address) }}
  <text y="29" bottom="6" size="{{ 13.5 if lines | length < 8 else 11 }}">
    {% if settings.how_to_play and not start %}
    {{ sheets.heading("cards", "How to play") }}
    {% for step in settings.how_to_play.split("\n") if step.strip() %}<p gap="2">{{ step }}</p>{% endfor %}
    {% endif %}
    {{ sheets.heading("counter", "Scoring a hand") }}
    {% for rule in rules if not start %}<p gap="2" bullet="•">{{ rule }}</p>{% endfor %}
    {% for line in lines[start:end] %}
    <p gap="2.6"><b>{{ line.name }}{{ "." if line.text and line.name[-1].isalnum() }}</b> {{ line.text }}</p>
    <p gap="0.4" keywords="no" {% if line.text %}size="8.5" color="muted"{% endif %}>{% if line.for_each %}For each {{ line.for_each }}: {% endif %}{{ line.points }}</p>
    {% endfor %}{% for old, new, decks in renamed %}<p gap="2.6" keywords="no" size="8.5" color="muted">Where these lines say “{{ old }}”, {% if decks %}read also “{{ new }}” on the cards of {{ decks }}{% else %}the cards say “{{ new }}”{% endif %}.</p>{% endfor %}
    {% if not lines[end:] %}
    {{ sheets.heading("trophy", "Winning") }}
    <p gap="2">{% if settings.rounds > 1 %}Play {{ settings.rounds }} rounds. {% endif %}The {{ "lowest" if settings.lowest_wins else "highest" }} total wins. Players who tie share the win.</p>
    {% endif %}
  </text>
  {{ sheets.foot("The referee scores by these very lines.", edition) }}
</card>
