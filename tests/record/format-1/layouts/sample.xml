<card version="1">
  <text field="Title" y="5" height="10" size="14" align="center"/>
  <qr width="24" height="24"/>
</card>
