name: stuffed pepper
description: Boar on the inside and regret on the outside.
value: 92
food: {heal: 15}
craft:
  type: cook
  level: 48
  xp: 104
  inputs: [pepper, raw_boar_meat, onion]
  station: range
  ticks: 10
  failure: {chance: 0.25, stops_at: 62, item: burnt_food}
