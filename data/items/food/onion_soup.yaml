name: onion soup
description: A bowl of brown comfort with a raft of bread in it.
value: 33
food: {heal: 9, leaves: bowl}
craft:
  type: cook
  level: 17
  xp: 38
  inputs: {onion: 2, bread: 1, bowl: 1}
  station: range
  ticks: 7
  failure: {chance: 0.25, stops_at: 31, item: burnt_food}
