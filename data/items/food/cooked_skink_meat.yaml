name: cooked skink meat
description: It comes off the bone in rings and tastes slightly of batteries.
value: 80
food: {heal: 11}
craft:
  type: cook
  level: 42
  xp: 55
  inputs: raw_skink_meat
  station: [fire, range]
  ticks: 6
  failure: {chance: 0.25, stops_at: 56, item: burnt_meat}
  message: You cook the skink meat.
