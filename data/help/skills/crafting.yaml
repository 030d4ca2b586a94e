name: Crafting
category: Skills
aliases: [leather, gems, jewellery]
description: |-
  {command}craft{/} turns hides into leather and armour, fibre into cloth, rough gems into jewellery, and parts into decks.

  Most of it needs a tool, such as a needle or a chisel, or a station, such as a tanning vat or a loom. Carry your materials and type {command}craft{/} to see what they make.

  {command}skills crafting{/} lists everything by level. {command}help making{/} covers amounts and menus.
