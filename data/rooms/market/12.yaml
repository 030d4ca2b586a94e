name: West Gate
description: >-
  An arch of water pipe spans the road, dripping on everyone equally. The Cistern glints to the west, and a
  cinder path leads north to the vegetable plots.
area: Central Market
map_symbol: "+"
color: "B4"
exits:
  north: 16
  east: 10
  west: 201
objects:
  - name: arch
    aliases: [pipe]
    description: >-
      A valve wheel at the top is chained in place. The tag says it was last turned in the year 88, and that
      the Compact apologises.
    hidden: true
