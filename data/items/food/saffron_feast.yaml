name: saffron feast
description: Ray and saffron in a golden broth, from the menu of the last shareholders' dinner.
value: 1580
food: {heal: 28, leaves: bowl}
craft:
  type: cook
  level: 95
  xp: 373
  inputs: [saffron, raw_ghost_ray, onion, bowl]
  station: range
  ticks: 16
  failure: {chance: 0.25, stops_at: 99, item: burnt_food}
