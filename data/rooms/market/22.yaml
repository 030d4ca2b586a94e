name: Scrap Corner
description: >-
  Whatever the market cannot sell ends up here, heaped over the ribs of a delivery cart. Pickers carry the
  best of it south to the shed.
area: Central Market
map_symbol: "%"
color: "89"
landmarks: [scrap, scavenging]
exits:
  north: 5
  south: 26
  east: 7
  west: 11
objects:
  - id: scrap_heap
  - id: scrap_heap
  - name: heap
    aliases: [ribs, cart]
    description: >-
      The layers can be dated like rock: plastic at the bottom, then aluminium, then tin, then basketwork.
    hidden: true
