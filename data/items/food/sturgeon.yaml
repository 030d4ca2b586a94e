name: sturgeon
aliases: [cooked sturgeon]
description: Carved like a joint. The Club serves it on Fridays, by its own calendar.
value: 230
food: {heal: 16}
craft:
  type: cook
  level: 60
  xp: 91
  inputs: raw_sturgeon
  station: [fire, range]
  ticks: 7
  failure: {chance: 0.25, stops_at: 74, item: burnt_fish}
