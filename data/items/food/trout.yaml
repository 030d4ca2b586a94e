name: trout
aliases: [cooked trout]
description: Crisp outside and pink within. It is what people here mean by a good day.
value: 28
food: {heal: 7}
craft:
  type: cook
  level: 20
  xp: 29
  inputs: raw_trout
  station: [fire, range]
  ticks: 5
  failure: {chance: 0.25, stops_at: 34, item: burnt_fish}
