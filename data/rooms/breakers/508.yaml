name: Tug Row
description: Ore tugs lie nose to tail, blunt and dented as old boots. Their plating comes off in sheets.
area: Breakers' Field
map_symbol: "%"
color: "89"
landmarks: [hulls]
exits:
  north: 509
  south: 507
  east: 503
  west: 514
objects:
  - id: hull_section
  - id: hull_section
  - id: hull_section
  - name: tugs
    aliases: [plating]
    description: Each has a name painted by its crew. Most are what the crew said when they first saw it.
    hidden: true
