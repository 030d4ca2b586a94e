name: stuffed pepper
description: Boar on the inside and regret on the outside.
value: 92
food: {heal: 15}
craft:
  type: cook
  level: 48
  xp: 95
  inputs: [pepper, raw_boar_meat, onion]
  station: range
  ticks: 10
  failure: {chance: 0.3, stops_at: 68, item: burnt_food}
