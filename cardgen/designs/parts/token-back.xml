<image slot="back art" needs="back art" fit="cover" bleed="yes" placeholder="yes"/>
<box needs="back" x="9" y="10" right="9" bottom="10"><text slot="back" size="18" min-size="4.5" weight="bold" align="center" valign="middle" line-height="1"/></box>
<icon needs="no back and no back art" name="EMBLEM" width="24" height="24"/>
