name: barley beer
description: Cloudy and flat. It adds a little to Strength and takes rather more from Attack.
value: 12
potion:
  boosts: {strength: 2, attack: -3}
  heal: 2
craft:
  type: cook
  level: 19
  xp: 19
  inputs: {barley: 2}
  station: range
  ticks: 4
  message: You brew a barley beer.
