{% import "common/parts.xml" as common %}
<card version="1">{{ common.back("twist", "swap-horizontal-bold", "Twist", title, width, height) }}</card>
