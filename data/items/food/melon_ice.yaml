name: melon ice
description: Pink snow with honey on it. It hurts behind one eye and mends everything else.
value: 260
food: {heal: 20}
craft:
  type: cook
  level: 74
  xp: 200
  inputs: [melon, honey, coolant_charge]
  station: range
  ticks: 13
  failure: {chance: 0.3, stops_at: 94, item: burnt_food}
