name: Pickling Beds
description: >-
  Spent acid from the Row lies in square ponds, waiting to be made harmless. Drums bob in it, getting lighter.
area: The Slags
map_symbol: "!"
color: "BE"
hazard: acid
exits:
  north: 1121
  east: 1124
objects:
  - name: ponds
    aliases: [drums]
    description: Each drum says INERT, in letters that are the last part to go.
    hidden: true
mobs:
  - swollen_drum
  - swollen_drum
