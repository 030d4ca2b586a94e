name: smoked trout
description: Stiff, golden and good for a year in a boot.
value: 36
food: {heal: 9}
craft:
  type: cook
  level: 27
  xp: 38
  inputs: [raw_trout, salt]
  station: smoker
  ticks: 7
  message: You salt the trout and smoke it.
