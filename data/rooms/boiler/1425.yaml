name: Waste Drift
description: >-
  Drums line a tunnel cut in the raw rock. The warning at the entrance was designed to be understood in ten
  thousand years, and is already a puzzle.
area: The Boiler
map_symbol: x
color: "E2"
hazard: radiation
exits:
  north: 1420
  south: 1429
  west: 1424
objects:
  - name: warning
    aliases: [drums]
    description: Spikes, and a face screaming. It is generally taken for a dentist's.
    hidden: true
mobs:
  - sump_dweller
