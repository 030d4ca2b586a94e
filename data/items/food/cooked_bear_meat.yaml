name: cooked bear meat
description: A dark, greasy steak that keeps out the cold for an afternoon.
value: 320
food: {heal: 17}
craft:
  type: cook
  level: 68
  xp: 106
  inputs: raw_bear_meat
  station: [fire, range]
  ticks: 7
  failure: {chance: 0.25, stops_at: 82, item: burnt_meat}
  message: You cook the bear meat.
