name: bread
description: A barley loaf. Fresh, it is food; later it has other uses.
value: 9
food: {heal: 5}
craft:
  type: cook
  level: 4
  xp: 15.5
  inputs: flour
  station: range
  ticks: 4
  failure: {chance: 0.25, stops_at: 18, item: burnt_food}
