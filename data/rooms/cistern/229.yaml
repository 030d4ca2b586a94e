name: The Rising Main
description: >-
  A pipe a metre wide climbs over the village on iron legs. It thumps once a second, in time with the pump.
area: The Cistern
map_symbol: "^"
color: "75"
exits:
  east: 230
  west: 228
objects:
  - id: thumping_main
  - name: pipe
    description: The paint is worn in patches one stride apart. Step on the thump, not after.
    hidden: true
