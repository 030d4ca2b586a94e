name: Lamp Room
description: >-
  Lamps and pickaxes are issued over a half door. The shelves glow faintly, since the lamps are jars of
  something alive.
area: The Diggings
map_symbol: "$"
color: "D6"
exits:
  north: 306
  east: 301
  west: 309
objects:
  - name: lamps
    aliases: [jars]
    description: Shake to brighten. Feed on Fridays.
    hidden: true
mobs:
  - lampman
