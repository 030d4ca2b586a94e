name: tomato pie
description: Two helpings under a lid of cheese. The middle stays molten for hours.
value: 67
food: {heal: 8, leaves: half_tomato_pie}
craft:
  type: cook
  level: 32
  xp: 68
  inputs: {flour: 1, tomato: 2, cheese: 1}
  station: range
  ticks: 9
  failure: {chance: 0.25, stops_at: 46, item: burnt_food}
