name: Cocoon Rigging
description: >-
  Bundles as long as boats are lashed among the stays. They are spun from the wing itself and are better made.
area: The Wings
map_symbol: x
color: "83"
hazard: vacuum
exits:
  south: 1522
  west: 1515
objects:
  - name: bundles
    aliases: [stays]
    description: The Wrights have tried to hire them.
    hidden: true
mobs:
  - foil_grub
  - foil_grub
  - foil_grub
