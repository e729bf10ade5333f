<column label="Face" width="32" height="33.4" gap="0.7" justify="center" align="center" valign="middle" line-height="1">
  <box label="Picture" needs="picture or no name and no text and no number" grow="1.5">
    <icon slot="icon" needs="no art" name="EMBLEM"/>
    <image slot="art" placeholder="yes"/>
  </box>
  <text slot="name" needs="name" grow="0.8" font="title" size="19" min-size="4.5" weight="bold"/>
  <box slot="number" label="Number" grow="1.5"><text slot="value" font="title" size="48" min-size="4.5" weight="bold"/></box>
  <text slot="text" needs="text" grow="0.9" size="14" min-size="4.5"/>
</column>
