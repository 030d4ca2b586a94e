name: Blue Heading
description: >-
  Cobalt blooms pink and blue across the end of the tunnel. Miners leave crusts here for whatever knocks.
area: The Diggings
map_symbol: "*"
color: "1B"
exits:
  north: 312
  south: 333
objects:
  - name: crusts
    description: Gone every morning. The knocking is a pump, but the pump does not eat bread.
    hidden: true
