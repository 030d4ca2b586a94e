name: augerite bar
description: Drill-bit alloy, with a twist in the grain that no hammering takes out.
value: 520
color: "B3"
craft:
  type: smelt
  level: 60
  xp: 76
  inputs: [tungsten_ore, drive_scrap]
  station: furnace
  ticks: 7
