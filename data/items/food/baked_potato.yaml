name: baked potato
description: Keeps the hands warm on the way to work and the rest going till noon.
value: 3
food: {heal: 3}
craft:
  type: cook
  level: 2
  xp: 15
  inputs: potato
  station: [fire, range]
  ticks: 4
  failure: {chance: 0.25, stops_at: 16, item: burnt_food}
