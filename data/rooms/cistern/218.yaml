name: Chiller Plant
description: >-
  Frost grows on the pipes of a blockhouse at the water's edge. The machine inside still takes in metal and
  gives out cold.
area: The Cistern
map_symbol: "&"
color: "33"
landmarks: [rig]
exits:
  north: 217
  east: 225
objects:
  - id: coolant_rig
  - name: frost
    aliases: [pipes]
    description: The village keeps its beer behind the third pipe. There is an honesty box, frozen shut.
    hidden: true
