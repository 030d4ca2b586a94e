name: ductmint
description: It smells of cold air from a long way off. With a vial it makes a first stim.
value: 6
color: "47"
craft:
  type: clean
  level: 1
  xp: 6
  inputs: dirty_ductmint
  ticks: 2
