name: Crossroads Cairn
description: >-
  A heap of frozen oil cans carries an iron fire basket. It was the first of three that showed the way to the
  observatory.
area: Nightside
map_symbol: "+"
color: "99"
exits:
  north: 616
  east: 610
  west: 619
objects:
  - id: cairn_beacon
  - name: cans
    aliases: [heap]
    description: It is the custom to add one. It is also the custom to take one, if it has any oil in it.
    hidden: true
