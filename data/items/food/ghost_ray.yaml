name: ghost ray
aliases: [cooked ghost ray]
description: It pulls apart in long, soft ribbons, and puts a person back together.
value: 895
food: {heal: 24}
craft:
  type: cook
  level: 90
  xp: 176
  inputs: raw_ghost_ray
  station: [fire, range]
  ticks: 8
  failure: {chance: 0.25, stops_at: 99, item: burnt_fish}
