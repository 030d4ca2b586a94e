name: honey cake
description: Baked for birthdays, and for anniversaries of being reprinted.
value: 30
food: {heal: 10}
craft:
  type: cook
  level: 24
  xp: 51
  inputs: [flour, egg, honey]
  station: range
  ticks: 8
  failure: {chance: 0.25, stops_at: 38, item: burnt_food}
