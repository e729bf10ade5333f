<column x="3.5" y="4" right="3.5" bottom="4" gap="1.5" font="text" weight="regular" case="normal" spacing="0" size="9" min-size="4.5">
  <text needs="long main and runs on" continue="main" grow="2"/>
  <text needs="runs on" continue="body" grow="2"/>
  <image slot="back art" needs="back art" grow="1" placeholder="yes"/>
  <box label="Rule" needs="back" height="2" shape="common/divider" fill="trim" low-ink="keep"/>
  <text slot="back" needs="back" grow="1" size="28" weight="bold" align="center" valign="middle" line-height="1.1"/>
  <box label="Rule" needs="back" height="2" shape="common/divider" fill="trim" low-ink="keep"/>
</column>
