name: lanternfish
aliases: [cooked lanternfish]
description: Rich and oily. The diner's teeth can be seen in the dark for an hour.
value: 575
food: {heal: 21}
craft:
  type: cook
  level: 80
  xp: 149
  inputs: raw_lanternfish
  station: [fire, range]
  ticks: 8
  failure: {chance: 0.25, stops_at: 94, item: burnt_fish}
