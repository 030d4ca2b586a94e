name: East Gate
description: >-
  Two turnstiles mark the end of the market, though the fence on either side was melted down long ago. Smoke
  and hammering come from Foundry Row to the east.
area: Central Market
map_symbol: "+"
color: "B4"
exits:
  north: 27
  south: 23
  east: 801
  west: 8
objects:
  - name: turnstiles
    description: The counter reads 9,999,999. People still go through them rather than round.
    hidden: true
