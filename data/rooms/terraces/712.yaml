name: Garage Row
description: >-
  Every house was given a garage, though there were never any cars. People keep their secrets in them.
area: The Terraces
map_symbol: "+"
color: "FA"
exits:
  north: 714
  east: 711
objects:
  - id: luggage_locker
  - name: garage
    aliases: [garages]
    description: >-
      Through the gaps: a boat, a still, a second family.
    hidden: true
