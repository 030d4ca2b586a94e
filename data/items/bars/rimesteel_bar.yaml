name: rimesteel bar
description: Frost grows on it indoors. Smiths keep their lunch on the stack.
value: 850
color: "9F"
craft:
  type: smelt
  level: 70
  xp: 91
  inputs: [iridium_ore, drive_scrap, carbon_ore]
  station: furnace
  ticks: 7
