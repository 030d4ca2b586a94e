name: Cinder Lane
description: >-
  Back doors and ash bins line a lane paved with clinker. Apprentices come out here to blow on their burns.
area: Foundry Row
map_symbol: "+"
color: "AD"
exits:
  north: 825
  south: 807
objects:
  - name: bins
    description: Each has a cat on it, spaced by rank. The hottest bin has the oldest cat.
    hidden: true
