name: High Mirror
description: >-
  A scaffold carries a mirror up where the dust cannot reach it. Choristers take turns to breathe on it and
  rub.
area: The Glass
map_symbol: m
color: "DC"
pvp: true
exits:
  north: 1314
  south: 1308
  west: 1320
objects:
  - high_mirror
  - name: scaffold
    description: Made of deckchairs.
    hidden: true
