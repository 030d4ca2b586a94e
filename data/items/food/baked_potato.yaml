name: baked potato
description: Keeps the hands warm on the way to work and the rest going till noon.
value: 3
food: {heal: 3}
craft:
  type: cook
  level: 2
  xp: 13.5
  inputs: potato
  station: [fire, range]
  ticks: 4
  failure: {chance: 0.3, stops_at: 22, item: burnt_food}
