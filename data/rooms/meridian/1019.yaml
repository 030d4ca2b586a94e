name: Tram Shed
description: >-
  Spare trams stand on blocks, robbed of everything that the running one has ever needed. Sparks crawl along
  the wire overhead.
area: Meridian Station
map_symbol: x
color: "83"
exits:
  north: 1027
  south: 1018
  east: 1020
objects:
  - name: trams
    aliases: [blocks]
    description: >-
      Number 7 has given so many parts to Number 2 that there is a dispute about which is out working.
    hidden: true
mobs:
  - wire_crawler
  - wire_crawler
  - wire_crawler
