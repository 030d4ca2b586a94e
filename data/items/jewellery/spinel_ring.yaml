name: spinel ring
description: A signet with the crest left blank, and the lattice too.
value: 885
color: "C6"
equip_slot: ring
craft:
  type: craft
  level: 55
  xp: 119
  inputs: [spinel, gold_bar]
  station: furnace
  ticks: 12
