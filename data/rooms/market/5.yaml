name: West Arcade
description: >-
  Awnings cut from parachute silk sag over the way to the quarry. Drips of white wax have hardened along
  their edges, and a baker's stall trades underneath.
area: Central Market
map_symbol: "+"
color: "B4"
exits:
  north: 3
  south: 22
  east: 1
  west: 10
objects:
  - id: bread_stall
  - name: wax
    aliases: [drips]
    description: >-
      Clean, odourless and still a little warm. It did not come from any candle, and it is all on the upper
      side.
    hidden: true
  - name: awnings
    aliases: [silk]
    description: Orange and white, stencilled THIS WAY UP. They are not.
    hidden: true
