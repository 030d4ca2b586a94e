name: cooked chicken
description: The real thing, as the market says, and charges accordingly.
value: 6
food: {heal: 4}
craft:
  type: cook
  level: 1
  xp: 13
  inputs: raw_chicken
  station: [fire, range]
  ticks: 4
  failure: {chance: 0.3, stops_at: 21, item: burnt_meat}
