{% import "common/parts.xml" as common %}
<card version="1">{{ common.back("script", "script-text", "Script", title, width, height) }}</card>
