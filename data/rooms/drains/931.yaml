name: Last Dry Ledge
description: There is room here to sit down and eat something. From the west comes a long, wet sigh.
area: The Drains
environment: tunnel
map_symbol: "+"
color: "5E"
landmarks: [mother clog]
exits:
  north: 930
  west: 932
objects:
  - name: ledge
    description: >-
      Advice is scratched into it: WHEN SHE SWELLS, GET BEHIND THE SLUICE. And lower down: SHE SWELLS FAST.
    hidden: true
