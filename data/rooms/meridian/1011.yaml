name: Footbridge
description: >-
  A lattice bridge crosses the tracks, roofed with advertisements. From the middle there is a view north to a
  high wall with wire on it.
area: Meridian Station
map_symbol: "+"
color: "6E"
exits:
  north: 1025
  south: 1008
  east: 1013
  west: 1012
objects:
  - name: advertisements
    description: FLY CLOSER WITH ICARUS. ASK ABOUT OUR FAMILY PLAN.
    hidden: true
