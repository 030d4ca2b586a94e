name: cooked rat meat
description: On a stick, as is traditional. The stick is the more filling.
value: 3
food: {heal: 3}
craft:
  type: cook
  level: 1
  xp: 14.5
  inputs: raw_rat_meat
  station: [fire, range]
  ticks: 4
  failure: {chance: 0.25, stops_at: 15, item: burnt_meat}
  message: You cook the rat meat.
