name: Hermit's Fridge
description: >-
  A walk-in cold store lies tilted in the glass, with its door ajar and its light on. By old custom nobody
  fights in it, for fear of letting the cold out.
area: The Glass
map_symbol: "#"
color: "E5"
exits:
  east: 1329
objects:
  - linnet
  - name: light
    aliases: [door]
    description: >-
      The hermit who lived here spent thirty years finding out whether it goes off. He took the answer with
      him.
    hidden: true
spawns: [{id: melon_ice, quantity: 1, respawn_ticks: 1000}]
