name: eel
aliases: [cooked eel]
description: Cut in rounds and fried in what came out of it.
value: 88
food: {heal: 11}
craft:
  type: cook
  level: 40
  xp: 53
  inputs: raw_eel
  station: [fire, range]
  ticks: 6
  failure: {chance: 0.25, stops_at: 54, item: burnt_fish}
