name: melon ice
description: Pink snow with honey on it. It hurts behind one eye and mends everything else.
value: 260
food: {heal: 20}
craft:
  type: cook
  level: 74
  xp: 218
  inputs: [melon, honey, coolant_charge]
  station: range
  ticks: 13
  failure: {chance: 0.25, stops_at: 88, item: burnt_food}
