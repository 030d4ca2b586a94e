name: Kitchen
description: >-
  Copper pans hang over a range as long as a tram. Steps go down beside the larder, and the cold comes up
  them.
area: The House
map_symbol: R
color: "D1"
exits:
  south: 1609
  east: 1617
  west: 1616
  down: 1629
objects:
  - range
  - name: pans
    aliases: [larder]
    description: The order pad says ONE CUP OF TEA, 77,000 times.
    hidden: true
