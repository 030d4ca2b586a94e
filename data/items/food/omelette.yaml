name: omelette
description: Folded over mushrooms, to spare the diner's feelings.
value: 16
food: {heal: 7}
craft:
  type: cook
  level: 12
  xp: 29
  inputs: {egg: 2, mushroom: 1}
  station: range
  ticks: 6
  failure: {chance: 0.25, stops_at: 26, item: burnt_food}
