name: Anglers' Point
description: >-
  A spit of gravel runs out into the ice, with the third fire basket at its tip. A rowing boat has been left
  here by an optimist.
area: Nightside
map_symbol: "+"
color: "99"
exits:
  north: 619
  south: 614
  west: 625
objects:
  - id: point_beacon
  - name: boat
    aliases: [gravel]
    description: It is called Thaw.
    hidden: true
