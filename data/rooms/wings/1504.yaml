name: Riggers' Mess
description: >-
  A table is bolted to what has been voted the floor. Soup is served in a bag, and arguments are slow because
  nobody can storm out.
area: The Wings
map_symbol: R
color: "D1"
exits:
  north: 1529
  south: 1501
  east: 1506
  west: 1505
objects:
  - range
  - charging_post
  - name: table
    aliases: [soup]
    description: A crumb has been going round the lamp since spring. It has a name.
    hidden: true
