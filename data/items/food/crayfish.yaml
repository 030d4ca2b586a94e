name: crayfish
aliases: [cooked crayfish]
description: Ten minutes' work for two mouthfuls, and worth it.
value: 51
food: {heal: 9}
craft:
  type: cook
  level: 30
  xp: 36
  inputs: raw_crayfish
  station: [fire, range]
  ticks: 5
  failure: {chance: 0.25, stops_at: 44, item: burnt_fish}
