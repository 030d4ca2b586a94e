name: Snap Cabin
description: Benches are cut in the rock round a tea urn. The miners' union meets here, continuously.
area: The Diggings
map_symbol: "#"
color: "89"
exits:
  south: 310
  east: 302
objects:
  - name: urn
    description: It has never been emptied, only topped up. Some of that tea remembers the Outage.
    hidden: true
mobs:
  - union_secretary
