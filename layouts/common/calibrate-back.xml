{% import "common/sheets.xml" as sheets %}
<card version="1">{{ sheets.corners(width, height) }}{{ sheets.cross(height / 2) }}</card>
