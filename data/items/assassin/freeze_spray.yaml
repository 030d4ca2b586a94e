name: freeze spray
description: One squirt of coolant, for finishing things that are too hot to die.
value: 6
stackable: true
craft:
  type: mix
  level: 34
  xp: 19.5
  inputs: {coolant_charge: 10, vial: 1}
  ticks: 5
  quantity: 10
