name: perch
aliases: [cooked perch]
description: Sweet white flesh, in the gaps between the bones.
value: 9
food: {heal: 4}
craft:
  type: cook
  level: 5
  xp: 16
  inputs: raw_perch
  station: [fire, range]
  ticks: 4
  failure: {chance: 0.25, stops_at: 19, item: burnt_fish}
