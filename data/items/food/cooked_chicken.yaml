name: cooked chicken
description: The real thing, as the market says, and charges accordingly.
value: 6
food: {heal: 4}
craft:
  type: cook
  level: 1
  xp: 14.5
  inputs: raw_chicken
  station: [fire, range]
  ticks: 4
  failure: {chance: 0.25, stops_at: 15, item: burnt_meat}
  message: You cook the chicken.
