name: The Drive
description: >-
  White gravel climbs between two lawns, raked so recently that the rake is still moving. Footprints are
  removed from a few paces behind.
area: The House
map_symbol: "+"
color: "FF"
exits:
  north: 1602
  down: 721
objects:
  - name: gravel
    aliases: [rake]
    description: Each stone has a number on the underside.
    hidden: true
