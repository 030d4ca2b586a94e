name: sturgeon
aliases: [cooked sturgeon]
description: Carved like a joint. The Club serves it on Fridays, by its own calendar.
value: 230
food: {heal: 16}
craft:
  type: cook
  level: 60
  xp: 83
  inputs: raw_sturgeon
  station: [fire, range]
  ticks: 7
  failure: {chance: 0.3, stops_at: 80, item: burnt_fish}
