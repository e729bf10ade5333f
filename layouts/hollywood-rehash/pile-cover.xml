{% import "common/parts.xml" as common %}
{% import "hollywood-rehash/parts.xml" as parts %}
<card version="1">{{ common.back(role | lower, parts.icons[role], role ~ ("es" if role == "Actress" else "s"), "Keep on top of the pile", width, height) }}</card>
