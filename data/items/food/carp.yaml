name: carp
aliases: [cooked carp]
description: Tastes of the pond, but of the better end.
value: 14
food: {heal: 5}
craft:
  type: cook
  level: 10
  xp: 18.5
  inputs: raw_carp
  station: [fire, range]
  ticks: 4
  failure: {chance: 0.25, stops_at: 24, item: burnt_fish}
