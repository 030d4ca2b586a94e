name: Reed Beds
description: >-
  Reeds planted to clean the water have gone on to take a fair share of it. Narrow channels wind off between
  them, dimpled by carp.
area: The Cistern
map_symbol: "~"
color: "27"
exits:
  east: 210
  west: 212
objects:
  - id: carp_spot
  - name: reeds
    description: >-
      Their roots have gone orange with whatever they took out. It is best not to picture the water without
      them.
    hidden: true
