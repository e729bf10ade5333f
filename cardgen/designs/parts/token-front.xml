<column label="Face" x="8" y="7" right="8" bottom="7" gap="0.3" justify="center" align="center" valign="middle" line-height="1">
  <box label="Picture" needs="picture or no name and no text" grow="1.5">
    <icon slot="icon" needs="no art" name="star-four-points"/>
    <image slot="art" placeholder="yes"/>
  </box>
  <text slot="name" needs="name" grow="0.8" font="title" size="19" min-size="4.5" weight="bold"/>
  <text slot="text" needs="text" grow="0.9" size="15" min-size="4.5"/>
</column>
