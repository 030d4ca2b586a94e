name: Clinker Road
description: A road of crushed slag rings underfoot. The posts along it have been chewed to points.
area: The Slags
map_symbol: "+"
color: "F4"
exits:
  north: 1111
  east: 1103
  west: 1101
objects:
  - name: posts
    description: The tooth marks get higher as the road goes east.
    hidden: true
