name: Records Office
description: >-
  Shelves of guest registers go back to the Outage. A slot in the wall delivers a fresh page each morning,
  still warm.
area: The Terraces
map_symbol: "#"
color: "FC"
exits:
  south: 716
  west: 726
objects:
  - name: registers
    aliases: [page]
    description: >-
      Arrivals, 3. Deaths, 41. Departures, 0. At the foot, as on every page: Guests awaiting a room, 31,006.
    hidden: true
