name: cooked boar meat
description: The crackling can be heard two rooms away.
value: 44
food: {heal: 9}
craft:
  type: cook
  level: 28
  xp: 32
  inputs: raw_boar_meat
  station: [fire, range]
  ticks: 5
  failure: {chance: 0.3, stops_at: 48, item: burnt_meat}
