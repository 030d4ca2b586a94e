name: The Depot
description: >-
  A cargo container with one side cut away, shelved to the roof with tools, twine and tins. Everything has a
  price tag, including the shelves.
area: Central Market
map_symbol: "$"
color: "D6"
landmarks: [depot, shop]
exits:
  south: 5
  east: 2
  west: 13
objects:
  - name: shelves
    aliases: [shelf, tins]
    description: >-
      Sorted by a system the owner's grandmother took to the fountain with her and came back without.
    hidden: true
  - name: tag
    description: Under today's price are eleven older ones, each crossed out and each lower.
    hidden: true
mobs:
  - depot_keeper
