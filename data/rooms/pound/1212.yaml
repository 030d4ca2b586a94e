name: Drill Shed
description: >-
  Recruits practise knocking on a row of doors. The advanced class, at the far end, does it with a ram.
area: The Pound
map_symbol: x
color: "83"
multi_combat: true
exits:
  south: 1209
  west: 1211
objects:
  - name: doors
    aliases: [ram]
    description: They are taught three knocks. The third is for when the door is already down.
    hidden: true
mobs:
  - bailiff_recruit
  - bailiff_recruit
  - bailiff_recruit
