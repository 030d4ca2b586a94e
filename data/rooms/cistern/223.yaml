name: Drowned Chapel
description: Only the roof of the staff chapel stands clear. Eels pour in and out of the belfry.
area: The Cistern
map_symbol: "~"
color: "1B"
exits:
  south: 224
  east: 221
objects:
  - id: eel_spot
  - name: belfry
    description: The bell is a loudspeaker. On Sundays it bubbles.
    hidden: true
