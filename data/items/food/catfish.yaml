name: catfish
aliases: [cooked catfish]
description: A thick, mild slab that hangs over both sides of the plate.
value: 144
food: {heal: 13}
craft:
  type: cook
  level: 50
  xp: 65
  inputs: raw_catfish
  station: [fire, range]
  ticks: 6
  failure: {chance: 0.25, stops_at: 64, item: burnt_fish}
