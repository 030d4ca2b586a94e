name: icefish
aliases: [cooked icefish]
description: Cooking turns it visible.
value: 365
food: {heal: 18}
craft:
  type: cook
  level: 70
  xp: 109
  inputs: raw_icefish
  station: [fire, range]
  ticks: 7
  failure: {chance: 0.25, stops_at: 84, item: burnt_fish}
