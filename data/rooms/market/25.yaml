name: The Midden
description: >-
  Peelings and ash slope down to an open manhole. A desk has been set up beside it, upwind, under a sign
  reading PEST OFFICE.
area: Central Market
map_symbol: "x"
color: "83"
exits:
  west: 24
  down: 901
objects:
  - name: manhole
    description: >-
      Rungs lead down to the Drains. Scratched on the rim: bring food.
    hidden: true
  - name: desk
    aliases: [sign]
    description: Three trays, marked PENDING, DEAD and DEAD AGAIN.
    hidden: true
mobs:
  - pest_clerk
  - scrap_rat
  - {id: scrap_rat, wander_rooms: [24, 25], wander_interval: 40}
