name: Flax Field
description: >-
  Blue flowers cover a shallow basin that was going to be a swimming pool. Cut stalks soak at the deep end
  and smell like it.
area: The Allotments
map_symbol: ","
color: "45"
exits:
  north: 121
  east: 117
  west: 113
objects:
  - id: flax_field
  - name: basin
    aliases: [pool]
    description: The diving board is still in its wrapping.
    hidden: true
