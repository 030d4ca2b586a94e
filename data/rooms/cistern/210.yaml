name: North Bank
description: >-
  A concrete shore slopes up to the Allotments. Laundry is spread out on it, weighted with spanners.
area: The Cistern
map_symbol: "+"
color: "4A"
exits:
  north: 131
  east: 203
  west: 211
objects:
  - id: bait_bed
  - name: laundry
    aliases: [spanners]
    description: The spanners are all for a size of nut that has never been found.
    hidden: true
