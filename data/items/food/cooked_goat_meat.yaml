name: cooked goat meat
description: One piece will keep the jaw occupied as far as the Cistern.
value: 12
food: {heal: 5}
craft:
  type: cook
  level: 8
  xp: 17.5
  inputs: raw_goat_meat
  station: [fire, range]
  ticks: 4
  failure: {chance: 0.25, stops_at: 22, item: burnt_meat}
  message: You cook the goat meat.
