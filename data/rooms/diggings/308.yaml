name: Pony Road
description: >-
  Rails run along a low tunnel between ribs of iron ore. There were never ponies, but the goats answer to
  it.
area: The Diggings
map_symbol: "*"
color: "83"
exits:
  north: 307
  south: 304
objects:
  - id: iron_rock
  - id: iron_rock
  - name: rails
    description: Polished on top and chewed at the ends.
    hidden: true
mobs:
  - goat
