name: travel cloak
description: A square of awning with a hole in it. Wax peels off it easily.
value: 12
equip_slot: cape
stats: {defense: 1}
craft:
  type: craft
  level: 3
  xp: 12.5
  inputs: {linen: 2, thread: 1}
  tools: needle
  ticks: 4
