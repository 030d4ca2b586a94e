name: sheet of foil
description: A sheet of the Wings' skin. Shaken, it makes a noise like distant weather.
value: 400
craft:
  type: craft
  level: 78
  xp: 105
  inputs: {wing_scrap: 2}
  station: workbench
  ticks: 7
