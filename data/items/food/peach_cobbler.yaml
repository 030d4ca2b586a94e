name: peach cobbler
description: Old people go quiet when it is brought in.
value: 695
food: {heal: 23}
craft:
  type: cook
  level: 85
  xp: 284
  inputs: {peach: 2, flour: 1, honey: 1}
  station: range
  ticks: 14
  failure: {chance: 0.25, stops_at: 99, item: burnt_food}
