name: Sprinkler Walk
description: >-
  Sprinklers rise from the path on a schedule set two centuries ago. Locals cross it in a practised series
  of pauses.
area: The Allotments
map_symbol: "+"
color: "6B"
exits:
  east: 106
  west: 108
objects:
  - name: sprinklers
    description: Four seconds on, nine off, except the third, which waits until you trust it.
    hidden: true
mobs:
  - {id: gardener, wander_rooms: [107, 106, 108], wander_interval: 60}
