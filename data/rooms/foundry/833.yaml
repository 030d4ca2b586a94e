name: Wrights' Hall
description: >-
  A model of Icarus hangs from the rafters, with a lamp for the sun. The long table under it is covered in
  sums, all of which come to three.
area: Foundry Row
map_symbol: W
color: "D0"
landmarks: [forewright]
exits:
  down: 804
objects:
  - name: model
    aliases: [lamp]
    description: >-
      Wind the handle and the rock swings in close. The little wax wings drip on the table. They are replaced
      for each meeting.
    hidden: true
  - name: sums
    description: Wax remaining, divided by wax lost each Noon. Someone has tried it in several colours.
    hidden: true
mobs:
  - forewright_orr
