name: Silk Parade
description: >-
  Shops with glass in the windows sell things that nobody needs to people who have them. Stalls of silver
  and cloth stand out in front.
area: The Terraces
map_symbol: "$"
color: "D6"
exits:
  south: 708
  east: 716
  west: 713
objects:
  - id: silk_stall
  - id: gem_stall
  - name: windows
    aliases: [glass]
    description: >-
      A dummy wears a gown of gold foil insulation. It is said to be wonderfully warm and audible from the
      market.
    hidden: true
