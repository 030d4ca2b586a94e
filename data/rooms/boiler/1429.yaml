name: Deep Sump
description: >-
  The lowest place on Icarus is a round pit with a drain in it. What has collected here has had warmth, quiet
  and a long time.
area: The Boiler
map_symbol: x
color: "E2"
hazard: radiation
exits:
  north: 1425
objects:
  - name: drain
    aliases: [pit]
    description: It has a plug, on a chain. Nobody cares to think about it.
    hidden: true
mobs:
  - sump_dweller
