name: Capacitor Vault
description: >-
  Grey cans the size of silos stand in ranks, holding everything that forty thousand people did not use. A few
  have burst and can be picked over.
area: The Boiler
map_symbol: "%"
color: "89"
exits:
  east: 1421
objects:
  - arc_rig
  - drive_wreck
  - name: cans
    aliases: [ranks]
    description: Lay an ear to one and it is like standing next to someone about to sneeze.
    hidden: true
