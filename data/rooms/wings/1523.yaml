name: Trailing Edge
description: >-
  The wing thins to a hem and then to threads. Far out along one of them is a bubble of glass with a chair in
  it.
area: The Wings
map_symbol: x
color: "83"
hazard: vacuum
exits:
  north: 1518
  east: 1524
objects:
  - name: hem
    aliases: [threads]
    description: The stitching was done by machine for ten kilometres, and then by somebody's hand.
    hidden: true
mobs:
  - sleeper_drone
