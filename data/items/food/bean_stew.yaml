name: bean stew
description: Goat and beans. The air plant notices when it is on the menu.
value: 70
food: {heal: 13, leaves: bowl}
craft:
  type: cook
  level: 36
  xp: 82
  inputs: {bean: 2, raw_goat_meat: 1, onion: 1, bowl: 1}
  station: range
  ticks: 10
  failure: {chance: 0.25, stops_at: 50, item: burnt_food}
