name: Tannery
description: >-
  Vats of brown liquor are sunk in the floor, and hides hang over them on rails. It was put downwind, and then
  the fans changed direction.
area: Foundry Row
map_symbol: t
color: "88"
landmarks: [tannery]
exits:
  south: 831
  east: 812
  west: 810
objects:
  - tanning_vat
  - name: liquor
    aliases: [rails]
    description: >-
      The recipe is bark, water and a contribution from the public. There is a bucket by the door.
    hidden: true
mobs:
  - tanner
