name: squash curry
description: A bowl of something orange that clears the head and the table.
value: 137
food: {heal: 17, leaves: bowl}
craft:
  type: cook
  level: 56
  xp: 145
  inputs: [squash, pepper, tomato, bowl]
  station: range
  ticks: 12
  failure: {chance: 0.25, stops_at: 70, item: burnt_food}
