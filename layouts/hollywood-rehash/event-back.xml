{% import "common/parts.xml" as common %}
<card version="1">{{ common.back("night", "newspaper-variant", "Event", title, width, height) }}</card>
