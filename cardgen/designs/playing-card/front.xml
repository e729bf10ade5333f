<!-- Lengths are millimetres, and text sizes are points. Colours and fonts are named in the theme. -->
{% set color = "main" %}
{% set suit_name = "spade" %}
{% set suit = "shape:playing/" ~ (suit_name or "star") %}
{% set rank = "A" %}
{% set court = {"J": "jack", "Q": "queen", "K": "king"}.get(rank) %}
{% set has_pips = rank in ("2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13") %}
<card version="1" drawn-for="63 x 88" theme="theme.toml" font="text" markup="yes" reminders="no" fill="paper">
  <box label="Linen" shape="common/linen" fill="paper 95% on ink" bleed="yes"/>
  <box label="Index" x="2.2" y="3.2" width="8.6" height="15" color="{{ color }}">
    <text y="0" height="8.4" font="title" size="23" spacing="-4" align="center" valign="middle" line-height="1">{{ rank }}</text>
    <icon name="{{ suit }}" y="9.3" height="5.6"/>
  </box>
  <box label="Index" right="2.2" bottom="3.2" turn="180" width="8.6" height="15" color="{{ color }}">
    <text y="0" height="8.4" font="title" size="23" spacing="-4" align="center" valign="middle" line-height="1">{{ rank }}</text>
    <icon name="{{ suit }}" y="9.3" height="5.6"/>
  </box>
  <column x="11" y="7" right="11" bottom="7" gap="1">
    <box label="Middle" grow="3">
      <box label="Pips" needs="no art">
        {% if court %}<box label="Court" fill="{{ color }} 7% on paper" stroke="{{ color }}" line="0.3" radius="1" clip="yes">
        <box shape="playing/lattice" fill="{{ color }} 16% on paper"/>
        <box y="0" height="50%">
          <box shape="playing/{{ court }}-robe" fill="{{ color }}" stroke="ink" line="0.2" clip="yes"><box shape="playing/fleurs" fill="trim"/></box>
          <box shape="playing/sleeves" fill="sleeves" stroke="ink" line="0.2" clip="yes"><box shape="common/stripes" fill="sleeves 70% on paper"/></box>
          <box shape="playing/{{ court }}-hair" fill="hair" stroke="ink" line="0.2"/>
          <box shape="playing/{{ court }}-skin" fill="skin" stroke="ink" line="0.2"/>
          <box shape="playing/cheeks" fill="red 25% on skin" low-ink="none"/>
          <box shape="playing/lips" fill="red" low-ink="keep"/>
          <box shape="playing/{{ court }}-gold" fill="trim" stroke="ink" line="0.2"/>
          <box shape="playing/{{ court }}-white" fill="white" stroke="ink" line="0.15"/>
          <box shape="playing/{{ court }}-lines" fill="ink" low-ink="keep"/>
          <box shape="playing/{{ court }}-hand" fill="skin" stroke="ink" line="0.18"/>
          <box shape="playing/{{ court }}-fingers" fill="ink" low-ink="keep"/>
          <icon name="{{ suit }}" x="1.2" y="1.4" width="18%" height="22%" color="{{ color }}"/>
        </box>
        <box bottom="0" turn="180" height="50%">
          <box shape="playing/{{ court }}-robe" fill="{{ color }}" stroke="ink" line="0.2" clip="yes"><box shape="playing/fleurs" fill="trim"/></box>
          <box shape="playing/sleeves" fill="sleeves" stroke="ink" line="0.2" clip="yes"><box shape="common/stripes" fill="sleeves 70% on paper"/></box>
          <box shape="playing/{{ court }}-hair" fill="hair" stroke="ink" line="0.2"/>
          <box shape="playing/{{ court }}-skin" fill="skin" stroke="ink" line="0.2"/>
          <box shape="playing/cheeks" fill="red 25% on skin" low-ink="none"/>
          <box shape="playing/lips" fill="red" low-ink="keep"/>
          <box shape="playing/{{ court }}-gold" fill="trim" stroke="ink" line="0.2"/>
          <box shape="playing/{{ court }}-white" fill="white" stroke="ink" line="0.15"/>
          <box shape="playing/{{ court }}-lines" fill="ink" low-ink="keep"/>
          <box shape="playing/{{ court }}-hand" fill="skin" stroke="ink" line="0.18"/>
          <box shape="playing/{{ court }}-fingers" fill="ink" low-ink="keep"/>
          <icon name="{{ suit }}" x="1.2" y="1.4" width="18%" height="22%" color="{{ color }}"/>
        </box>
        <box label="Sash" x="3.4" right="3.4" height="3.4" turn="-9" shape="fantasy/plaque" fill="paper" stroke="ink" line="0.2" clip="yes"><box shape="playing/fleurs" fill="ink"/></box>
        <box label="Brooch" width="8.4" height="8.4" shape="fantasy/rosette" fill="trim" stroke="ink" line="0.2" padding="1.5"><circle fill="sleeves" stroke="ink" line="0.2" padding="0.7"><box shape="fantasy/compass" fill="paper"/></circle></box>
        </box>{% endif %}
        {% if not court and not has_pips %}<box label="Emblem">
          <box shape="playing/rosette" fill="{{ color }} 40% on paper" low-ink="none"/>
          <icon name="{{ card_icon or suit }}" x="14%" y="14%" right="14%" bottom="14%" color="{{ color }}" outline="paper" outline-width="3"/>
          {% if not card_icon %}<box x="22%" y="14%" right="22%" bottom="18%" shape="playing/filigree" fill="paper" low-ink="keep"/>{% endif %}
        </box>{% endif %}
        {% if has_pips %}<icon name="{{ suit }}" rank="{{ rank }}" x="3" y="4" right="3" bottom="4" color="{{ color }}"/>{% endif %}
      </box>
      <image slot="art" fit="cover" radius="1" placeholder="yes"/>
    </box>
    <box label="Caption" needs="caption and no rank" height="8"><text slot="caption" font="title" size="17" min-size="4" color="{{ color }}" align="center" valign="middle" line-height="1"/></box>
    <box label="Other suit" needs="suit and unknown suit" height="5"><text slot="suit" font="title" size="12" min-size="4" color="{{ color }}" align="center" valign="middle" line-height="1"/></box>
    <box label="Title" needs="name" height="8"><text slot="name" font="title" size="14" min-size="4" color="{{ color }}" align="center" valign="middle" line-height="0.92"/></box>
    <box label="Text" needs="text or code" grow="1.3" max-grow="9">
      <text slot="text" flow="body" beside-code="yes" reminders="yes" size="10.5" min-size="5.5" align="center" valign="middle" line-height="1.05"/>
      <qr needs="code" right="0" bottom="0" width="22.2mm" height="22.2mm"/>
    </box>
  </column>
  <box needs="id" x="4" right="14" bottom="3.3" height="3.2"><text slot="footer" size="6.5" min-size="4" valign="middle" line-height="1"/></box>
</card>
