{% import "common/parts.xml" as common %}
<card version="1">{{ common.back("teal", "waves", "", title, width, height) }}</card>
