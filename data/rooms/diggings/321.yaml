name: Crawler Sidings
description: Ore carts with legs stand folded in rows. Some unfold when they hear a load go by.
area: The Diggings
map_symbol: "x"
color: "83"
exits:
  north: 322
  south: 323
  west: 312
objects:
  - name: carts
    description: They are paid by the tonne and have no way to tell ore from miner.
    hidden: true
mobs:
  - ore_crawler
  - ore_crawler
  - ore_crawler
