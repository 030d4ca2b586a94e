name: The Bourse
description: >-
  A domed trading floor, knee deep in paper tape. Prices still crawl round the frieze for cargoes that no
  ship will fetch.
area: The Terraces
map_symbol: "H"
color: "5D"
landmarks: [bourse]
exits:
  north: 727
  east: 717
  west: 715
objects:
  - id: terminal_market
  - name: frieze
    aliases: [prices]
    description: Nickel is up. It has been going up for 212 years, on scarcity of delivery.
    hidden: true
  - name: tape
    description: >-
      One strip repeats the same order, placed a minute before the Outage: SELL EVERYTHING. BUY WAX.
    hidden: true
mobs:
  - broker
  - broker
