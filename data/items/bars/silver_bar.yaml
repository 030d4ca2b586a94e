name: silver bar
description: Soft and bright, with tooth marks from everyone who has accepted it as payment.
value: 64
color: "FD"
craft:
  type: smelt
  level: 25
  xp: 27
  inputs: silver_ore
  station: furnace
  ticks: 5
