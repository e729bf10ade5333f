<card version="1" drawn-for="63 x 88" theme="beasts/beasts-fantasy.toml">
  <box label="Title" x="4" y="4" right="4" height="10" shape="fantasy/plaque" fill="trim 40% on black" drop-shadow="0.4">
    <text field="Name" font="title" size="14" color="lettering" align="center" valign="middle"/>
  </box>
  <icon name="{{ card_icon }}" y="20" height="30" color="trim"/>
  <text x="5" y="56" right="5"><field name="Type"/><hr/><field name="Text"/></text>
</card>
