name: Otter Slide
description: >-
  A spillway, polished by generations of otters. They were brought in to amuse the staff and have since
  organised.
area: The Cistern
map_symbol: "x"
color: "5F"
exits:
  east: 234
  west: 226
objects:
  - name: spillway
    description: At the bottom is a neat pile of crayfish shells, and a neater one of wallets.
    hidden: true
mobs:
  - old_otter
  - otter
  - otter
  - otter
