name: iron bar
description: Rough, grey and already starting to rust at one end.
value: 22
color: "F5"
craft:
  type: smelt
  level: 10
  xp: 15.5
  inputs: iron_ore
  station: furnace
  ticks: 4
  failure: {chance: 0.25, stops_at: 20, message: "The iron comes out as a grey sponge, and crumbles."}
