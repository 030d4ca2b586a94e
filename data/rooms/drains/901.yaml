name: Foot of the Manhole
description: A coin of daylight lies on a brick ledge. Tunnels go off three ways, each with its own smell.
area: The Drains
environment: tunnel
map_symbol: "<"
color: "6C"
landmarks: [drains]
exits:
  south: 905
  east: 913
  west: 902
  up: 25
objects:
  - name: ledge
    aliases: [brick]
    description: >-
      The bricks are printed on. Under them is the same grey plastic as everywhere else; the architect felt
      that a sewer should look the part.
    hidden: true
