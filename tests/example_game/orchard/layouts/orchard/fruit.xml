{% import "common/parts.xml" as common %}
<card version="1" align="center">
  <text field="Name" y="8" height="12" size="24" weight="bold"/>
  <circle y="24" width="34" height="34" fill="green">
    <text field="Points" size="56" weight="bold" color="reverse" valign="middle"/>
  </circle>
  {{ common.code(label) }}
</card>
