name: honey cake
description: Baked for birthdays, and for anniversaries of being reprinted.
value: 30
food: {heal: 10}
craft:
  type: cook
  level: 24
  xp: 47
  inputs: [flour, egg, honey]
  station: range
  ticks: 8
  failure: {chance: 0.3, stops_at: 44, item: burnt_food}
