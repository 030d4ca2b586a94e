name: cooked boar meat
description: The crackling can be heard two rooms away.
value: 44
food: {heal: 9}
craft:
  type: cook
  level: 28
  xp: 35
  inputs: raw_boar_meat
  station: [fire, range]
  ticks: 5
  failure: {chance: 0.25, stops_at: 42, item: burnt_meat}
  message: You cook the boar meat.
