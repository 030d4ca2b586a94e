name: minnow
aliases: [cooked minnow]
description: Eaten whole, in one go, without looking.
value: 4
food: {heal: 3}
craft:
  type: cook
  level: 1
  xp: 14.5
  inputs: raw_minnow
  station: [fire, range]
  ticks: 4
  failure: {chance: 0.25, stops_at: 15, item: burnt_fish}
