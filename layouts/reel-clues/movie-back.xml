{% import "common/parts.xml" as common %}
<card version="1">{{ common.back("night", "movie-roll", "Make a Movie", title, width, height) }}</card>
