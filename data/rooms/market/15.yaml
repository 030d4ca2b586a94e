name: Windbreak
description: >-
  Scrub pines stand in a row, planted to break the draught from a vent the size of a house. They all lean
  the same way, and old fires have left black rings between them.
area: Central Market
map_symbol: "T"
color: "22"
landmarks: [trees, woodcutting]
exits:
  south: 16
  east: 14
objects:
  - id: pine_tree
  - id: pine_tree
  - id: pine_tree
  - name: vent
    description: >-
      It breathes out for six hours and in for six. Hats lost in the morning can be collected after lunch.
    hidden: true
  - name: rings
    aliases: [fires]
    description: Logs and a firestriker are all it takes. Somebody has left a fish skeleton as proof.
    hidden: true
spawns:
  - {id: borrowed_axe, quantity: 1, respawn_ticks: 3}
