name: opal ring
description: A silver band with a milky stone, waiting for a mod to set it going.
value: 200
color: "C3"
equip_slot: ring
craft:
  type: craft
  level: 25
  xp: 49
  inputs: [opal, silver_bar]
  station: furnace
  ticks: 9
