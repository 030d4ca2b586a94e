name: Rubber Grove
description: Grey trunks bleed into tin cups. A dropped axe comes back up to about the knee.
area: The Arboretum
map_symbol: "T"
color: "1C"
landmarks: [rubber]
exits:
  north: 404
  east: 403
  west: 406
objects:
  - id: rubber_tree
  - id: rubber_tree
  - id: rubber_tree
  - name: cups
    aliases: [trunks]
    description: The oldest tree was bred for gaskets, and drops them in autumn, in three sizes.
    hidden: true
